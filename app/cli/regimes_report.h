// The comparison of regimes as the command line prints it: a table for each detector, a row for each point.
#pragma once

#include "core/operations/regimes.h"

namespace flowsieve::cli {

QString regimesText(std::span<const CapturePointResult> points);

/// "detectors" holds the mean and deviation over the points, and "capture_points" each point's own figures.
QJsonObject regimesJson(std::span<const CapturePointResult> points);

} // namespace flowsieve::cli
