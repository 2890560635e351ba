// Fits a scorer of the registry straight on feature rows, and makes rows that scorer_reference.py also knows.
#pragma once

#include "core/detect/scorer.h"

#include <QMap>

namespace flowsieve::test {

/// Four numbers, and categories of three and of four levels.
FeatureRows formulaRows(int first, int count, double stretch = 1);

inline FeatureRows referenceRows()
{
    return formulaRows(0, 600);
}

inline FeatureRows referenceProbes()
{
    return formulaRows(1000, 5, 1.5);
}

/// For referenceRows(): by a noisy rule on inputs 0, 1 and 4.
std::vector<Label> referenceLabels();

FeatureRows numbersOnly(Matrix numbers);

/// `settings` is by the parameters' keys.
FittedScorer fitScorer(const QString& name, const FeatureRows& rows,
                       const QMap<QString, double>& settings = {}, std::span<const Label> labels = {},
                       const ProgressCallback& progress = {});

std::vector<float> scoresFrom(const Scorer& scorer, const FeatureRows& rows);

/// The largest difference between two lists of the same length; otherwise infinity.
double largestGap(std::span<const float> actual, const QList<double>& expected);

} // namespace flowsieve::test
