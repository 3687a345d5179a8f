#pragma once

#include <string>
#include <string_view>

namespace lifescope {

/// Undoes what editors and web pages do to text: byte-order marks, UTF-16 and UTF-32, and typographic spaces.
/// The result views `bytes` if they needed none of that, and `storage` otherwise. Throws Error for binary data.
std::string_view decodeText(std::string_view bytes, std::string& storage);

}  // namespace lifescope
