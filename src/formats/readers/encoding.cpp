#include "formats/readers/encoding.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/error.hpp"
#include "core/text.hpp"

namespace lifescope {
namespace {

using TextPair = std::pair<std::string_view, std::string_view>;

constexpr TextPair binarySignatures[] = {
    {"PK\3\4", "a zip archive; unpack it first"},
    {"\x89PNG", "a PNG image"},
    {"GIF8", "a GIF image"},
    {"\xFF\xD8\xFF", "a JPEG image"},
    {"%PDF", "a PDF document"},
    {"\xFD"
     "7zXZ",
     "an xz archive; unpack it first"},
    {"BZh", "a bzip2 archive; unpack it first"},
};

constexpr TextPair typography[] = {
    {"\u00A0", " "},  {"\u2002", " "},   {"\u2003", " "}, {"\u2007", " "}, {"\u2009", " "},
    {"\u202F", " "},  {"\u00AD", ""},    {"\u200B", ""},  {"\u2060", ""},  {"\uFEFF", ""},
    {"\u2028", "\n"}, {"\u2026", "..."}, {"\u2212", "-"},
};

struct WideEncoding {
    size_t unitBytes = 1;
    bool bigEndian = false;
};

/// By the byte-order mark or, without one, by where the zero bytes of the first characters fall.
WideEncoding encodingOf(std::string_view bytes) {
    if (bytes.size() < 4) return {};
    const auto zero = [&](int index) { return bytes[index] == 0; };
    if (zero(2) && zero(3) && !zero(0)) return {4, false};
    if (zero(0) && zero(1) && !zero(3)) return {4, true};
    if (bytes.starts_with("\xFF\xFE") || (zero(1) && zero(3))) return {2, false};
    if (bytes.starts_with("\xFE\xFF") || (zero(0) && zero(2))) return {2, true};
    return {};
}

std::string wideToUtf8(std::string_view bytes, WideEncoding encoding) {
    std::string text;
    char32_t highSurrogate = 0;
    for (; bytes.size() >= encoding.unitBytes; bytes.remove_prefix(encoding.unitBytes)) {
        char32_t code = 0;
        for (size_t i = 0; i < encoding.unitBytes; ++i) {
            code = code << 8 | static_cast<unsigned char>(bytes[encoding.bigEndian ? i : encoding.unitBytes - 1 - i]);
        }
        if (code >> 10 == 0xD800 >> 10) {
            highSurrogate = code;
            continue;
        }
        if (code >> 10 == 0xDC00 >> 10) code = 0x10000 + ((highSurrogate & 0x3FF) << 10 | (code & 0x3FF));
        appendUtf8(text, std::min<char32_t>(code, 0x10FFFF));
    }
    return text;
}

/// Without an early exit, so that the compiler checks many bytes at once.
bool isAscii(std::string_view text) {
    unsigned char seen = 0;
    for (const char c : text) seen |= static_cast<unsigned char>(c);
    return seen < 0x80;
}

std::string withoutTypography(std::string_view text) {
    std::string plain;
    plain.reserve(text.size());
    while (true) {
        plain += takeWhile(text, [](char c) { return (c & 0x80) == 0; });
        if (text.empty()) return plain;
        const auto* found = std::ranges::find_if(typography, [&](auto& row) { return text.starts_with(row.first); });
        if (found != std::end(typography)) {
            plain += found->second;
            text.remove_prefix(found->first.size());
        } else {
            const bool latin1Space = text[0] == '\xA0' && (plain.empty() || (plain.back() & 0x80) == 0);
            plain += latin1Space ? ' ' : text[0];
            text.remove_prefix(1);
        }
    }
}

void refuseBinary(std::string_view text) {
    for (const auto& [signature, kind] : binarySignatures) {
        if (text.starts_with(signature)) throw Error(fmt::format("not a pattern file, but {}", kind));
    }
    if (text.substr(0, 1024).find('\0') != std::string_view::npos) throw Error("not a pattern file, but binary data");
}

}  // namespace

std::string_view decodeText(std::string_view bytes, std::string& storage) {
    std::string_view text = bytes;
    if (const WideEncoding encoding = encodingOf(bytes); encoding.unitBytes > 1) {
        text = storage = wideToUtf8(bytes, encoding);
    }
    // C programs and DOS leave these at the end.
    if (text.ends_with('\0') || text.ends_with('\x1A')) text.remove_suffix(1);
    refuseBinary(text);
    if (!isAscii(text)) text = storage = withoutTypography(text);
    return text;
}

}  // namespace lifescope
