#include "core/model/training_rows.h"

#include "core/base/error.h"
#include "core/features/row_hashes.h"
#include "core/filter/table_fields.h"

#include <algorithm>

namespace flowsieve {

HashedTable::HashedTable(const Table& rows, std::span<const Field> features)
    : table(rows)
    , hashes(rowHashes(rows, features))
    , isLabelled(rows.isLabelled())
{}

std::vector<std::uint32_t> HashedTable::confirmedAmong(std::span<const Row> rows) const
{
    std::vector<std::uint32_t> places = indices(rows.size());
    std::erase_if(places,
                  [&](std::uint32_t place) { return !std::ranges::binary_search(confirmed, rows[place]); });
    return places;
}

Rows HashedTable::withConfirmedMadeCommon(Rows rows) const
{
    const std::size_t common = rows.size() / 20;
    for (std::size_t count = confirmed.size(); count > 0 && count < common; count += confirmed.size())
        rows.insert(rows.end(), confirmed.begin(), confirmed.end());
    return rows;
}

QString HashedTable::surroundingsDigest(std::span<const Row> rows) const
{
    std::call_once(m_hashingSurroundings, [this] {
        std::vector<Field> fields = table.fields();
        std::erase_if(fields, [](const Field& field) {
            return field.role != Role::Context && field.role != Role::Time
                   && (field.isFeature() || field.meaning == Meaning::None);
        });
        m_surroundings = rowHashes(table, fields);
    });
    std::uint64_t state = confirmed.size();
    for (const Row row : rows)
        state = mix(state, m_surroundings[row]);
    return QString::number(state, 16);
}

QString HashedTable::digest(std::span<const Row> rows) const
{
    std::uint64_t state = rows.size();
    for (const Row row : rows)
        state = mix(state, hashes[row] + static_cast<std::uint64_t>(table.labels[row]));
    return QString::number(state, 16);
}

Rows rowsMatching(const Table& table, const QString& filter)
{
    Rows rows = indices(table.rowCount());
    if (filter.isEmpty())
        return rows;
    const std::vector<char> matches = checkedMatches(Filter::parse(filter), table);
    std::erase_if(rows, [&](Row row) { return matches[row] == 0; });
    if (rows.empty())
        throw Error({table.fileNames().value(0)}, Tr::tr("No row matches the filter: %1").arg(filter));
    return rows;
}

Rows withoutRowsMatching(const Table& table, const QString& filter, Rows rows)
{
    if (!filter.isEmpty()) {
        const std::vector<char> matches = checkedMatches(Filter::parse(filter), table);
        std::erase_if(rows, [&](Row row) { return matches[row] != 0; });
    }
    return rows;
}

Rows chooseTrainingRows(const HashedTable& data, const Rows& allowed, Regime regime, std::uint64_t seed)
{
    const Place place{data.table.fileNames().value(0)};
    const auto require = [&](const Rows& rows, std::size_t fewest, const QString& message) {
        if (rows.size() < fewest)
            throw Error(place, message.arg(fewest).arg(rows.size()));
    };
    Random random(seed);
    const auto sampleWithConfirmed = [&](const Rows& rows) {
        Rows all;
        std::ranges::set_union(sampleOf(rows, mostTrainingRows, random), data.confirmed,
                               std::back_inserter(all));
        return all;
    };
    if (regime == Regime::Unlabelled) {
        require(allowed, fewestTrainingRows, Tr::tr("Training needs at least %1 rows, and has only %2."));
        return sampleWithConfirmed(allowed);
    }

    if (std::ranges::count(data.table.labels, Label::Benign) == 0 && data.isLabelled) {
        QStringList names;
        for (const std::string_view name : data.table.classes.levels())
            names.append(toQString(name));
        names.removeAll(QString()); // that of unlabelled rows
        throw Error(
            place,
            Tr::tr(
                "There are no benign rows, and training needs at least %1. The classes are: %2. If one of "
                "them is normal traffic, say so with --benign VALUE, or with Change roles on the Data page.")
                .arg(QString::number(fewestTrainingRows), names.mid(0, 8).join(u", ")));
    }
    if (!data.isLabelled)
        throw Error(place, Tr::tr("Supervised detectors need labels, and these rows have none."));
    const Rows benign = data.table.rowsLabelled(Label::Benign, allowed);
    require(benign, fewestTrainingRows,
            Tr::tr("Training needs at least %1 benign rows besides those that are tested, and has only %2."));
    if (regime == Regime::BenignOnly)
        return sampleWithConfirmed(benign);

    const Rows attacks = data.table.rowsLabelled(Label::Attack, allowed);
    require(attacks, 2,
            Tr::tr("Supervised detectors need at least %1 attack rows to train on, and have %2."));
    // The rarer label is kept whole for as long as possible.
    const auto room = [](const Rows& other) {
        return mostTrainingRows - std::min(other.size(), mostTrainingRows / 2);
    };
    const Rows keptBenign = sampleOf(benign, room(attacks), random);
    Rows both;
    std::ranges::merge(keptBenign, sampleOf(attacks, room(benign), random), std::back_inserter(both));
    return both;
}

} // namespace flowsieve
