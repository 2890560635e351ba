#include "core/model/screening.h"

#include "core/detect/habit_forest.h"
#include "core/features/row_times.h"
#include "core/model/witnesses.h"
#include "core/numeric/cbor.h"

#include <algorithm>
#include <cmath>

namespace flowsieve {

namespace {

/// Positions in the list of training rows, ascending.
using Places = std::vector<std::uint32_t>;

Places except(const Places& places, const Places& leftOut)
{
    Places rest;
    std::ranges::set_difference(places, leftOut, std::back_inserter(rest));
    return rest;
}

Rows rowsAt(const Places& places, const Rows& rows)
{
    Rows picked(places.size());
    std::ranges::transform(places, picked.begin(), [&](std::uint32_t place) { return rows[place]; });
    return picked;
}

/// Rows that are close in time resemble each other more than new traffic will, so whole blocks are held out.
Places holdOut(Places places, const Table& table, const Rows& rows, Random& random)
{
    constexpr std::size_t blocks = 64;
    const Column* time = timeColumnOf(table);
    if (!time)
        return sampleOf(places, places.size() / heldOutOneIn, random);

    std::ranges::stable_sort(places, {},
                             [&](std::uint32_t place) { return std::fmax(time->numbers[rows[place]], 0); });
    Places held;
    for (std::size_t index = 0; index < places.size(); ++index) {
        if (index * blocks / places.size() % heldOutOneIn == heldOutOneIn / 2)
            held.push_back(places[index]);
    }
    std::ranges::sort(held);
    return held;
}

Places firstShareOf(Places order, double share)
{
    order.resize(static_cast<std::size_t>(share * static_cast<double>(order.size())));
    std::ranges::sort(order);
    return order;
}

} // namespace

void SuspectRows::add(const SuspectRows& more)
{
    for (const auto list : {&SuspectRows::bursts, &SuspectRows::strangest}) {
        Rows both;
        std::ranges::set_union(this->*list, more.*list, std::back_inserter(both));
        this->*list = std::move(both);
    }
}

Screening Screening::of(const HashedTable& data, const Rows& rows, const Settings& settings,
                        std::uint64_t seed, Task& task)
{
    constexpr double listedShare = 0.01;
    const Table& table = data.table;
    const FeatureRows features = Encoding::fit(table, rows, settings.tunedEncoding()).encode(table, rows);
    Random random(seed);

    const Places all = indices(rows.size());
    const Places confirmed = data.confirmedAmong(rows);

    Places bursts;
    Places repeats;
    if (const std::optional<Witnesses> witnesses = Witnesses::of(table, rows)) {
        Task searching = task.part(0.6);
        bursts = except(witnesses->bursts(features, random, searching), confirmed);
        if (settings.setsBurstsAside())
            repeats = except(witnesses->repeats(features), confirmed);
    }
    const Places order = HabitForest::strangestFirst(features, random, task.part(0.4));
    const auto strangest = [&](double share) { return except(firstShareOf(order, share), confirmed); };

    const Places kept = settings.setsBurstsAside() ? except(all, bursts) : all;
    const Places unconfirmed = except(kept, confirmed);
    const Places held =
        holdOut(2 * unconfirmed.size() < fewestTrainingRows ? kept : unconfirmed, table, rows, random);
    // What is only left out of the fit still counts in the calibration, so the budget holds.
    const Places fitted =
        except(except(except(kept, held), repeats), strangest(settings.values[parameter::trim]));
    // Confirmed rows are all fitted, and have their usual share in the calibration too.
    Places calibrating;
    std::ranges::set_union(held, sampleOf(confirmed, confirmed.size() / heldOutOneIn, random),
                           std::back_inserter(calibrating));
    return {rowsAt(fitted.size() < fewestTrainingRows / 2 ? except(kept, held) : fitted, rows),
            rowsAt(calibrating, rows),
            {rowsAt(bursts, rows), rowsAt(except(strangest(listedShare), bursts), rows)}};
}

QCborMap Screening::save(const Rows& rows) const
{
    const auto marksOf = [&](const Rows& some) {
        QByteArray marks(std::ssize(rows), 0);
        for (const Row row : some)
            marks.data()[std::ranges::lower_bound(rows, row) - rows.begin()] = 1;
        return marks;
    };
    return {{"fitted", marksOf(fitted)},
            {"held_out", marksOf(heldOut)},
            {"bursts", marksOf(suspects.bursts)},
            {"strangest", marksOf(suspects.strangest)}};
}

Screening Screening::load(const QCborMap& saved, const Rows& rows)
{
    const auto marked = [&](const char* name) {
        const QByteArray marks = saved[QLatin1String(name)].toByteArray();
        expectIntact(marks.size() == std::ssize(rows));
        Rows some;
        for (qsizetype place = 0; place < marks.size(); ++place) {
            if (marks[place] != 0)
                some.push_back(rows[place]);
        }
        return some;
    };
    return {marked("fitted"), marked("held_out"), {marked("bursts"), marked("strangest")}};
}

} // namespace flowsieve
