// Why a flow was flagged, in its own fields, and the words for it.
#pragma once

#include "core/features/normal_traffic.h"

#include <QLocale>

namespace flowsieve {

/// A field that makes a flow look strange.
struct Reason
{
    Field field;
    double number = 0; ///< The flow's value, in the form that the field has.
    QString level;
    Usual usual;        ///< In the kind of normal traffic that is most like the flow.
    bool isNew = false; ///< The level never occurred in training.

    /// The field's name, which is translated only if it is not that of a column.
    QString nameText(const QLocale& locale) const;

    /// Such as "48,211".
    QString valueText(const QLocale& locale) const;

    /// Such as "usually 2–14".
    QString usualText(const QLocale& locale) const;

    /// Such as "IN_PKTS 48,211; usually 2–14".
    QString text(const QLocale& locale) const;
};

/// What one of a detector's scorers made of a flow.
struct StageScore
{
    QString title;
    float score = 0;
    bool fired = false;
};

struct Explanation
{
    std::vector<Reason> reasons; ///< The weightiest first. None if each field is as usual.
    std::vector<StageScore> stages;

    /// One for each reason, or one which says that there is none.
    QStringList sentences(const QLocale& locale) const;

    /// The titles of the stages that fired.
    QStringList firedStages() const;
};

} // namespace flowsieve
