// Blocks in the HTML that both a browser and Qt's rich text understand: tables and classes, and no more.
#pragma once

#include "ui/report/content.h"

namespace flowsieve::report {

/// In pixels: what is left of an A4 page between its margins.
inline constexpr int textWidth = 680;

/// Text that stays text: escaped, without control characters, and cut if it is absurdly long.
QString escaped(const QString& text);

/// A histogram is an SVG element, which a browser shows and Qt's rich text does not.
QString markupOf(const Block& block);

QString styleSheet();

/// One file that refers to nothing outside itself.
QByteArray htmlOf(const Content& content);

} // namespace flowsieve::report
