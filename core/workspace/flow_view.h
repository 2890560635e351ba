// A view of a data set's flows: one scan yields their row numbers in order, and pages are fetched by number.
#pragma once

#include "core/filter/filter.h"
#include "core/workspace/workspace.h"

namespace flowsieve {

/// A detector's scores in a run, and the threshold above which they are flagged.
struct Flagging
{
    RunId run{};
    QString detector;
    float threshold = 0;

    bool operator==(const Flagging&) const = default;
};

/// Something that every flow has, to sort or group by.
struct FlowKey
{
    enum Kind { Position, Score, Class, File, Column, Judged };

    Kind kind = Position;
    int column = 0; ///< For Column: the field's position.

    bool operator==(const FlowKey&) const = default;
};

/// The flows that have one class, file or category value.
struct FlowGroup
{
    FlowKey key;
    QString value;

    bool operator==(const FlowGroup&) const = default;
};

struct FlowView
{
    DatasetId dataset{};
    std::optional<Flagging> flagging; ///< Limits the view to the rows that this run has tested.

    // Conditions, all of which must hold.
    std::optional<bool> flagged;
    std::optional<Label> label;
    std::optional<FlowGroup> group;
    std::optional<Flagging> disagreesWith; ///< Another detector, on the same data set, that flags otherwise.
    std::optional<Row> row;

    FlowKey sortKey;
    Qt::SortOrder sortOrder = Qt::AscendingOrder;

    std::optional<Filter> filter; ///< One more condition, on the fields that filterFields() gives.

    /// Their flows are left out. One that names a field which the flows lack is passed over.
    std::vector<Filter> allowRules;
    std::shared_ptr<const Rows> among; ///< Only these rows, such as an incident's. Ascending.

    bool operator==(const FlowView&) const = default;
};

/// The fields that scored flows have besides their own: score, flagged, verdict and note.
std::array<FilterField, 4> alertFields();

/// What the view's filter may name: the data's fields and, with a flagging, the alertFields().
std::vector<FilterField> filterFields(Workspace& workspace, const FlowView& view);

/// In the view's order; ties stay in the order of the input.
Rows rowsOf(Workspace& workspace, const FlowView& view);

/// By rising or falling key, and then by row. A NaN counts as the least.
using KeyedRow = std::pair<double, Row>;
Rows inOrderOfKeys(std::vector<KeyedRow> keyed, Qt::SortOrder order);

/// The scores of rows that the run has tested.
std::vector<float> fetchScores(Workspace& workspace, const Flagging& flagging, std::span<const Row> rows);

/// The class, file or category value of each row that the run has tested, in the order of its scores.
TextCells groupsOf(Workspace& workspace, DatasetId dataset, RunId run, FlowKey key);

} // namespace flowsieve
