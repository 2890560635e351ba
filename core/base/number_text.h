// Numbers as they stand in files: a decimal point, whatever the locale.
#pragma once

#include <QString>

#include <optional>
#include <string>
#include <string_view>

namespace flowsieve {

/// The number that all of `text` spells, "inf" and "nan" included.
std::optional<double> parseNumber(std::string_view text, char decimalMark = '.');

/// The finite number that appendNumber() writes as just this text: "7" is one, but "007" and "7.0" are not.
std::optional<double> parseExactNumber(std::string_view text);

/// Appends the shortest text that reads back as `value`. Whole numbers get no exponent and no fraction.
void appendNumber(std::string& text, double value);
void appendNumber(std::string& text, float value);
QString exactText(double value);

} // namespace flowsieve
