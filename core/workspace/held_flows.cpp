#include "core/workspace/held_flows.h"

#include "core/base/random.h"
#include "core/workspace/cells.h"
#include "core/workspace/decisions.h"

#include <algorithm>
#include <cmath>

namespace flowsieve {

namespace {

std::vector<FilterField> fieldsOfHeld(const Table& table)
{
    std::vector<FilterField> fields = filterFields(table.fields());
    std::ranges::copy(alertFields(), std::back_inserter(fields));
    return fields;
}

TextCells verdictCells(const VerdictSheet& verdicts)
{
    return verdicts.cells([](const Judgement& judgement) { return verdictNames(judgement.verdict); });
}

/// SQLite's order: nothing, numbers, text, and then addresses.
std::tuple<int, double, std::string_view> sqlOrderOf(const SqlValue& value)
{
    if (const auto* text = std::get_if<std::string_view>(&value))
        return {2, 0, *text};
    if (const auto* bytes = std::get_if<QByteArrayView>(&value))
        return {3, 0, {bytes->begin(), bytes->end()}};
    if (const auto* whole = std::get_if<qint64>(&value))
        return {1, static_cast<double>(*whole), {}};
    const auto* number = std::get_if<double>(&value);
    return {number ? 1 : 0, number ? *number : 0, {}};
}

/// The place of each level in the order of their values.
template <typename ValueOfLevel>
std::vector<double> levelRanks(std::size_t levelCount, ValueOfLevel valueOf)
{
    std::vector<std::uint32_t> levels = indices(levelCount);
    std::ranges::sort(levels, {}, [&](std::uint32_t level) { return sqlOrderOf(valueOf(level)); });
    std::vector<double> ranks(levelCount);
    for (double rank = 0; const std::uint32_t level : levels)
        ranks[level] = rank++;
    return ranks;
}

template <typename KeyOfRow>
Rows sortedBy(const Rows& rows, Qt::SortOrder order, KeyOfRow keyOf)
{
    std::vector<KeyedRow> keyed(rows.size());
    std::ranges::transform(rows, keyed.begin(), [&](Row row) { return KeyedRow{keyOf(row), row}; });
    return inOrderOfKeys(std::move(keyed), order);
}

Rows sortedByText(const Rows& rows, Qt::SortOrder order, const TextCells& cells)
{
    const std::vector<double> ranks = levelRanks(
        cells.levels().size(), [&](std::uint32_t level) { return std::string_view(cells.levels()[level]); });
    return sortedBy(rows, order, [&](Row row) { return ranks[cells.codes()[row]]; });
}

Rows sortedByColumn(const Rows& rows, Qt::SortOrder order, const Column& column)
{
    if (column.field.storage() == Storage::Numbers)
        return sortedBy(rows, order, [&](Row row) { return column.numbers[row]; });
    const SqlCells cells(column);
    const std::vector<double> ranks =
        levelRanks(column.text.levels().size(), [&](std::uint32_t level) { return cells.ofLevel(level); });
    return sortedBy(rows, order, [&](Row row) { return ranks[column.text.codes()[row]]; });
}

Rows sortedAsIn(const FlowView& view, Rows rows, const HeldFlows& flows)
{
    const Qt::SortOrder order = view.sortOrder;
    switch (view.sortKey.kind) {
    case FlowKey::Score:
        return sortedBy(rows, order, [&](Row row) { return double{(*flows.scores)[row]}; });
    case FlowKey::Class:
        return sortedByText(rows, order, flows.table->classes);
    case FlowKey::File:
        return sortedBy(rows, order,
                        [&](Row row) { return static_cast<double>(flows.table->files.codes()[row]); });
    case FlowKey::Column:
        return sortedByColumn(rows, order, flows.table->columns.at(view.sortKey.column));
    case FlowKey::Judged:
        return sortedByText(rows, order, verdictCells(*flows.verdicts));
    case FlowKey::Position:
        break;
    }
    if (order == Qt::DescendingOrder)
        std::ranges::reverse(rows);
    return rows;
}

/// No allow rule hides a flow that is marked as an attack.
std::vector<char> hiddenBy(const Filter& rule, const HeldFlows& flows)
{
    std::vector<char> hidden = flows.matches(rule);
    for (Row row = 0; row < hidden.size(); ++row) {
        if ((*flows.verdicts)[row].verdict == Verdict::Attack)
            hidden[row] = 0;
    }
    return hidden;
}

} // namespace

std::vector<char> HeldFlows::matches(const Filter& filter) const
{
    std::vector<float> flags(scores->size());
    std::ranges::transform(*scores, flags.begin(),
                           [this](float score) { return score > threshold ? 1.F : 0.F; });
    const TextCells names = verdictCells(*verdicts);
    const TextCells notes = verdicts->cells(&Judgement::note);
    const auto& [score, flagged, verdict, note] = alertFields();
    const std::vector<ExtraField> extras{{score, std::span(*scores)},
                                         {flagged, std::span<const float>(flags)},
                                         {verdict, &names},
                                         {note, &notes}};
    return filter.matches(*table, extras);
}

std::optional<qint64> HeldFlows::alertsHiddenBy(const Filter& rule) const
{
    if (!appliesTo(rule, fieldsOfHeld(*table)))
        return std::nullopt;
    qint64 hidden = 0;
    for (std::size_t row = 0; const char isHidden : hiddenBy(rule, *this))
        hidden += (*scores)[row++] > threshold && isHidden;
    return hidden;
}

Rows HeldFlows::rowsOf(const FlowView& view, Workspace& workspace) const
{
    if (view.disagreesWith || view.label || view.group || view.row)
        return flowsieve::rowsOf(workspace, view);

    Rows rows = view.among ? *view.among : indices(table->rowCount());
    if (view.flagging) {
        std::erase_if(rows, [&](Row row) {
            const float score = (*scores)[row];
            return std::isnan(score) || (view.flagged && *view.flagged != (score > threshold));
        });
    }
    const auto drop = [&](const std::vector<char>& matched, char outcome) {
        std::erase_if(rows, [&](Row row) { return matched[row] == outcome; });
    };
    if (view.filter)
        drop(matches(*view.filter), 0);
    for (const Filter& rule : view.allowRules) {
        if (appliesTo(rule, fieldsOfHeld(*table)))
            drop(hiddenBy(rule, *this), 1);
    }
    return sortedAsIn(view, std::move(rows), *this);
}

} // namespace flowsieve
