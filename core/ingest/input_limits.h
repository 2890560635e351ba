// The stated limits of reading. docs/inputs.md says what happens at each.
#pragma once

#include <cstddef>

namespace flowsieve::limits {

inline constexpr std::size_t mebibyte = 1 << 20;

inline constexpr std::size_t lineBytes = 16 * mebibyte;
inline constexpr std::size_t linesPerRecord = 100;
inline constexpr std::size_t linesAboveHeader = 100;
inline constexpr std::size_t columns = 1000;
inline constexpr std::size_t classes = 1000;

/// A file may unpack to `expansion` times its size, or to `freeExpansionBytes` if that is more.
inline constexpr std::size_t expansion = 1000;
inline constexpr std::size_t freeExpansionBytes = 256 * mebibyte;
inline constexpr int nestedArchives = 4;

} // namespace flowsieve::limits
