// The figures by which a detector is judged. All are shares between 0 and 1.
#pragma once

#include "core/base/enum_names.h"
#include "core/numeric/statistics.h"

#include <QJsonObject>

#include <map>
#include <vector>

namespace flowsieve {

enum class Measure {
    F1,
    Recall,
    Precision,
    FalseAlarms,
    Accuracy,
    Auroc,
    AveragePrecision,
    RecallAtOnePercent,
    Specificity,
    DetectedShare,
    Prevalence,
    FlaggedShare,
};
inline constexpr EnumNames<Measure, 12> measureNames{
    {"f1", "recall", "precision", "fpr", "accuracy", "auroc", "average_precision", "recall_at_1pct_fpr",
     "specificity", "detected_share", "prevalence", "flagged_share"}};

std::vector<Measure> allMeasures();
QString measureTitle(Measure measure);
QString measureHelp(Measure measure);

/// Mean and deviation over the folds. A measure that no fold defines, such as recall without attacks, is
/// absent.
using Measures = std::map<Measure, Estimate>;

/// Each measure's value in every fold that defines it.
using FoldValues = std::map<Measure, std::vector<double>>;
Measures summarise(const FoldValues& values);

/// Every measure as {"mean", "std"}, or null where it is absent.
QJsonObject toJson(const Measures& measures);
Measures measuresFromJson(const QJsonObject& json);

} // namespace flowsieve
