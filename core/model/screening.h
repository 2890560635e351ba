// Looks through the training rows of a self-tuning detector before it learns from them. Training traffic is
// never quite clean, and an attack in it must not vouch for itself.
#pragma once

#include "core/base/task.h"
#include "core/model/settings.h"
#include "core/model/training_rows.h"

namespace flowsieve {

/// One in this many training rows is held out from fitting, to calibrate the scores on.
inline constexpr std::size_t heldOutOneIn = 4;

/// Rows that look suspect, ascending.
struct SuspectRows
{
    Rows bursts;    ///< Many rows of one host, unlike anything at other times.
    Rows strangest; ///< Those that fit no large group of traffic.

    void add(const SuspectRows& more);
};

struct Screening
{
    Rows fitted;
    Rows heldOut;
    SuspectRows suspects;

    /// `rows` are ascending, and at least fewestTrainingRows.
    static Screening of(const HashedTable& data, const Rows& rows, const Settings& settings,
                        std::uint64_t seed, Task& task);

    /// As places in `rows`, which also fit the same rows in another table.
    QCborMap save(const Rows& rows) const;
    static Screening load(const QCborMap& saved, const Rows& rows);
};

} // namespace flowsieve
