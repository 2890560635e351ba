// Suspect training rows as the user is told of them: in groups, each with a filter that finds it.
#pragma once

#include "core/model/screening.h"

#include <QJsonArray>

namespace flowsieve {

struct Suspect
{
    QString description;
    QString filter; ///< To look at the rows, or to exclude them from training.
    qint64 rows = 0;
    bool isBurst = false;
};

/// The bursts, largest first, and then the strangest rows.
std::vector<Suspect> groupSuspects(const Table& table, const SuspectRows& rows);

/// What to tell the user about the bursts among them; nothing if there is none.
QStringList burstNotes(std::span<const Suspect> suspects, const Settings& settings);

QJsonArray toJson(std::span<const Suspect> suspects);
std::vector<Suspect> suspectsFromJson(const QJsonValue& json);

} // namespace flowsieve
