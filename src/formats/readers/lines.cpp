#include "formats/readers/lines.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace lifescope {
namespace {

std::string_view withoutQuoteMarks(std::string_view line) {
    while (trimmed(line).starts_with('>')) {
        line.remove_prefix(line.find('>') + 1);
        takePrefix(line, " ");
    }
    return line;
}

/// Most lines are plain data, and one look at each end proves it.
bool mayBeDecorated(std::string_view line) {
    const auto marks = [](char c) { return isSpace(c) || c == '>' || c == '`' || c == '~' || c == '[' || c == ']'; };
    return !line.empty() && (marks(line.front()) || marks(line.back()));
}

}  // namespace

std::string_view Lines::takeRawLine() {
    if (lineFeed_ <= position_) lineFeed_ = std::min(text_.find('\n', position_), text_.size());
    std::string_view line = text_.substr(position_, lineFeed_ - position_);
    line = line.substr(0, line.find('\r'));
    position_ += line.size() + 1;
    if (position_ == lineFeed_ && text_[position_ - 1] == '\r') ++position_;
    return line;
}

bool Lines::next() {
    if (position_ >= text_.size()) return false;
    ++number_;
    indented_ = line_ = takeRawLine();
    closesBlock_ = false;
    if (!mayBeDecorated(line_)) return true;

    indented_ = withoutQuoteMarks(indented_);
    line_ = trimmed(indented_);
    const char* const start = line_.data();
    if (line_.starts_with('#') || line_.starts_with('!')) return true;
    if (line_.starts_with("~~~") ||
        (line_.starts_with("```") && line_.find_first_of(" =$") == std::string_view::npos)) {
        line_.remove_prefix(line_.size());
        closesBlock_ = true;
    }
    takeWhile(line_, [](char c) { return c == '`'; });
    for (const std::string_view tag : {"[code]", "<pre>", "<code>"}) takePrefix(line_, tag);
    for (const std::string_view tag : {"[/code]", "</pre>", "</code>", "```", "`"})
        closesBlock_ |= takeSuffix(line_, tag);
    indented_ = line_.data() == start ? std::string_view(indented_.data(), start + line_.size()) : line_;
    line_ = trimmed(line_);
    return true;
}

double Lines::fractionAt(const char* place) const {
    return static_cast<double>(place - text_.data()) / static_cast<double>(text_.size());
}

}  // namespace lifescope
