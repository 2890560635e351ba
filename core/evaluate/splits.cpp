#include "core/evaluate/splits.h"

#include "core/base/error.h"
#include "core/features/row_times.h"

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace flowsieve {

namespace {

/// The fold in which each row is tested. A row with a number beyond the folds is only trained on.
struct Assignment
{
    std::vector<std::uint32_t> foldOf;
    std::size_t folds = 0;
};

[[noreturn]] void refuseSplit(const Table& table, const QString& reason)
{
    throw Error({table.fileNames().value(0)}, reason);
}

/// Shuffled within each class, class after class: dealing these out in turn gives each part its share of all.
Rows stratifiedOrder(const Table& table, Random& random)
{
    std::vector<Rows> byCode(3 * table.classes.levels().size());
    for (Row row = 0; row < table.rowCount(); ++row)
        byCode[3 * table.classes.codes()[row] + static_cast<std::size_t>(table.labels[row])].push_back(row);
    std::erase_if(byCode, [](const Rows& rows) { return rows.empty(); });
    std::ranges::sort(byCode, {},
                      [&](const Rows& rows) { return std::pair(table.labels[rows[0]], rows[0]); });

    Rows order;
    for (Rows& rows : byCode) {
        std::ranges::shuffle(rows, random);
        order.insert(order.end(), rows.begin(), rows.end());
    }
    return order;
}

/// Unlabelled rows may hide a burst of attacks, which must not be trained on by the model that scores it.
const Column* blockingTime(const HashedTable& data)
{
    return data.isLabelled ? nullptr : timeColumnOf(data.table);
}

Rows timeOrder(const Column& time)
{
    Rows order = indices(time.numbers.size());
    std::ranges::stable_sort(order, {}, [&](Row row) { return std::fmax(time.numbers[row], -HUGE_VAL); });
    return order;
}

template <typename FoldAt>
Assignment deal(const Rows& order, std::size_t folds, FoldAt foldAt)
{
    Assignment assignment{std::vector<std::uint32_t>(order.size()), folds};
    for (std::size_t place = 0; place < order.size(); ++place)
        assignment.foldOf[order[place]] = static_cast<std::uint32_t>(foldAt(place));
    return assignment;
}

Assignment byFolds(const HashedTable& data, std::size_t folds, Random& random)
{
    const std::size_t rows = data.table.rowCount();
    if (const Column* time = blockingTime(data))
        return deal(timeOrder(*time), folds, [&](std::size_t place) { return place * folds / rows; });
    return deal(stratifiedOrder(data.table, random), folds, [&](std::size_t place) { return place % folds; });
}

/// Largest first, each group of equal rows goes to the fold that has fewest of its label.
Assignment byDuplicates(const HashedTable& data, std::size_t folds, Random& random)
{
    std::vector<Rows> groups;
    std::unordered_map<std::uint64_t, std::size_t> groupOf;
    for (const Row row : stratifiedOrder(data.table, random)) {
        const auto [entry, isNew] = groupOf.try_emplace(data.hashes[row], groups.size());
        (isNew ? groups.emplace_back() : groups[entry->second]).push_back(row);
    }
    std::ranges::stable_sort(groups, std::greater(), [](const Rows& rows) { return rows.size(); });

    Assignment assignment{std::vector<std::uint32_t>(data.table.rowCount()), folds};
    std::map<Label, std::vector<std::size_t>> sizes;
    for (const Rows& group : groups) {
        auto& ofLabel = sizes.try_emplace(data.table.labels[group.front()], folds).first->second;
        const auto smallest = std::ranges::min_element(ofLabel);
        *smallest += group.size();
        for (const Row row : group)
            assignment.foldOf[row] = static_cast<std::uint32_t>(smallest - ofLabel.begin());
    }
    return assignment;
}

Assignment byRatio(const Table& table, double ratio, Random& random)
{
    const auto testedBefore = [&](std::size_t place) {
        return std::floor(static_cast<double>(place) / (ratio + 1));
    };
    return deal(stratifiedOrder(table, random), 1,
                [&](std::size_t place) { return testedBefore(place + 1) > testedBefore(place) ? 0 : 1; });
}

Assignment byTime(const Table& table, double ratio)
{
    const Column* time = timeColumnOf(table);
    if (!time)
        refuseSplit(
            table,
            Tr::tr("A split by time needs a column of times, and there is none. Choose another split."));
    const double firstTested = static_cast<double>(table.rowCount()) * ratio / (ratio + 1);
    return deal(timeOrder(*time), 1,
                [&](std::size_t place) { return static_cast<double>(place) >= firstTested ? 0 : 1; });
}

/// One fold for each attack class: all of that class, and an equal share of the other rows.
Assignment byAttacks(const Table& table, Random& random)
{
    std::map<TextCells::Code, std::size_t> foldOfClass;
    for (Row row = 0; row < table.rowCount(); ++row) {
        if (table.labels[row] == Label::Attack)
            foldOfClass.try_emplace(table.classes.codes()[row], foldOfClass.size());
    }
    const std::size_t folds = foldOfClass.size();
    if (folds < 2 || static_cast<double>(folds) > parameter::folds.maximum) {
        refuseSplit(table,
                    Tr::tr("Leaving one attack out needs from 2 to %1 attack classes, and there are %2.")
                        .arg(parameter::folds.maximum)
                        .arg(folds));
    }
    const Rows order = stratifiedOrder(table, random);
    return deal(order, folds, [&](std::size_t place) {
        const Row row = order[place];
        return table.labels[row] == Label::Attack ? foldOfClass.at(table.classes.codes()[row])
                                                  : place % folds;
    });
}

Assignment assign(const HashedTable& data, const ParameterValues& values)
{
    Random random(values.whole(parameter::seed));
    const std::size_t folds = values.whole(parameter::folds);
    switch (values.choice<Split>(parameter::split)) {
    case Split::Folds:
        return byFolds(data, folds, random);
    case Split::Duplicates:
        return byDuplicates(data, folds, random);
    case Split::Ratio:
        return byRatio(data.table, values[parameter::ratio], random);
    case Split::Time:
        return byTime(data.table, values[parameter::ratio]);
    case Split::Attacks:
        return byAttacks(data.table, random);
    }
    Q_UNREACHABLE();
}

QString describeDivision(const ParameterValues& values)
{
    const int folds = values.whole(parameter::folds);
    const int run = values.whole(parameter::runFolds);
    const QString count =
        (run > 0 && run < folds ? Tr::tr("%1 of %2 folds").arg(run) : Tr::tr("%1 folds")).arg(folds);
    switch (values.choice<Split>(parameter::split)) {
    case Split::Folds:
        return Tr::tr("cross-validation, %1").arg(count);
    case Split::Duplicates:
        return Tr::tr("%1, duplicates kept together").arg(count);
    case Split::Ratio:
        return Tr::tr("split %L1:1").arg(values[parameter::ratio]);
    case Split::Time:
        return Tr::tr("split %L1:1 by time").arg(values[parameter::ratio]);
    case Split::Attacks:
        return Tr::tr("one attack class left out at a time");
    }
    Q_UNREACHABLE();
}

} // namespace

std::vector<Fold> makeFolds(const HashedTable& data, const Settings& settings)
{
    const Table& table = data.table;
    Fold chosen{rowsMatching(table, settings.trainIf), rowsMatching(table, settings.testIf)};
    Rows onlyTested;
    std::ranges::set_difference(chosen.test, chosen.training, std::back_inserter(onlyTested));
    if (!settings.trainIf.isEmpty() && (settings.testIf.isEmpty() || onlyTested == chosen.test)) {
        if (onlyTested.empty())
            refuseSplit(table, Tr::tr("Every row matches the training filter, so none is left to test."));
        return {{std::move(chosen.training), std::move(onlyTested)}};
    }

    Assignment assignment = assign(data, settings.values);
    if (table.rowCount() < assignment.folds) {
        refuseSplit(table, Tr::tr("There are fewer rows (%1) than folds (%2). Use more data.")
                               .arg(table.rowCount())
                               .arg(assignment.folds));
    }
    for (const Row row : onlyTested) {
        if (assignment.foldOf[row] >= assignment.folds)
            assignment.foldOf[row] = 0;
    }

    const std::size_t wanted = settings.values.whole(parameter::runFolds);
    std::vector<Fold> folds;
    for (std::size_t index = 0; index < assignment.folds && (wanted == 0 || folds.size() < wanted); ++index) {
        const auto isInFold = [&](Row row) { return assignment.foldOf[row] == index; };
        Fold fold;
        std::ranges::remove_copy_if(chosen.training, std::back_inserter(fold.training), isInFold);
        std::ranges::copy_if(chosen.test, std::back_inserter(fold.test), isInFold);
        if (!fold.test.empty())
            folds.push_back(std::move(fold));
        else if (settings.testIf.isEmpty() || (folds.empty() && index + 1 == assignment.folds))
            refuseSplit(
                table,
                Tr::tr("There are too few different rows for this split: a part of it would be empty."));
    }
    return folds;
}

QStringList notesOnFolds(const HashedTable& data, const Settings& settings, std::span<const Fold> folds)
{
    QStringList notes;
    std::size_t untested = data.table.rowCount();
    for (const Fold& fold : folds)
        untested -= fold.test.size();
    if (settings.uses(parameter::runFolds) && settings.values[parameter::runFolds] > 0 && untested > 0)
        notes << Tr::tr("Not every fold was run, so %L1 rows were not scored at all.").arg(untested);
    const bool byFolds = settings.values.choice<Split>(parameter::split) == Split::Folds;
    if (byFolds && settings.trainIf.isEmpty() && blockingTime(data))
        notes << Tr::tr("Without labels, each fold is a block of time, so that a burst cannot vouch for "
                        "itself. Blocks may differ much in what they flag.");
    return notes;
}

QString describeSplit(const Settings& settings)
{
    if (settings.trainIf.isEmpty() && settings.testIf.isEmpty())
        return describeDivision(settings.values);
    if (settings.trainIf.isEmpty())
        return Tr::tr("%1, tested where %2").arg(describeDivision(settings.values), settings.testIf);
    constexpr qsizetype longest = 120; // the filter may list thousands of lines
    const QString trained = settings.trainIf.left(longest) + (settings.trainIf.size() > longest ? "…" : "");
    if (settings.testIf.isEmpty())
        return Tr::tr("trained where %1, tested on the rest").arg(trained);
    return Tr::tr("trained where %1, tested where %2").arg(trained, settings.testIf);
}

} // namespace flowsieve
