// Draws a report's histograms. The window's charts are widgets, which a worker thread must not touch.
#pragma once

#include "ui/report/content.h"

namespace flowsieve::report {

/// One SVG element as wide as the text, in the subset that Qt renders too.
QString svgOf(const Histogram& histogram);

} // namespace flowsieve::report
