// The comparison of Arunraj et al.: three regimes on eleven fields of each packet, fitted per capture point.
#pragma once

#include "core/operations/evaluate.h"

namespace flowsieve {

/// `source`, read as packets with the paper's fields. Roles that it chooses itself stay.
Source withRegimeFields(Source source);

/// The paper's four detectors and their settings, for so many rows.
Settings regimeSettings(std::size_t rows);

struct CapturePointResult
{
    QString name;
    std::size_t rows = 0;
    std::vector<Run> runs; ///< One for each detector that could be fitted there.
    QStringList notes;
};

/// `points` names the capture point of each row. `adjust` may overrule the paper's settings.
std::vector<CapturePointResult> compareRegimes(const Dataset& dataset, const TextCells& points,
                                               const std::function<Settings(Settings)>& adjust,
                                               const Context& context, Task& task);

} // namespace flowsieve
