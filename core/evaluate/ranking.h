// How well scores put attacks above benign rows, whatever the threshold.
#pragma once

#include "core/evaluate/measures.h"
#include "core/evaluate/tested_rows.h"

#include <QList>
#include <QPointF>

namespace flowsieve {

/// Empty unless there are both benign rows and attacks.
struct Ranking
{
    Measures measures; ///< AUROC, average precision and recall at 1% false alarms, fold by fold.

    // Over all folds together, thinned to about a thousand points.
    QList<QPointF> roc;             ///< x: false alarms, y: recall.
    QList<QPointF> precisionRecall; ///< x: recall, y: precision.
};

Ranking rank(const TestedRows& tested, std::span<const float> scores);

} // namespace flowsieve
