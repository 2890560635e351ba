// The flows of a view. A worker finds their row numbers; only the pages that are looked at are fetched.
#pragma once

#include "core/workspace/datasets.h"
#include "core/workspace/held_flows.h"
#include "ui/models/text_table_model.h"
#include "ui/workbench/workbench.h"

#include <QAbstractTableModel>
#include <QCache>

namespace flowsieve {

Tone toneOf(Label label);

/// A verdict in its colour, and the note after it.
TextCell verdictCell(const Judgement& judgement);

/// With protocols, applications and TCP flags by name.
QString shownCell(const Column& column, std::size_t row);

/// The same with the locale's decimal sign, and with times to the second. A copy gets the cell as it is.
TextCell localCell(const Column& column, std::size_t row);

class FlowModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    explicit FlowModel(const Workbench& workbench, QObject* parent = nullptr);

    /// The old rows stay until the new ones are there. The newest request wins.
    void setView(const FlowView& view);
    void clear();

    /// Where the verdicts come from, and a quicker way to the rows of the views that follow.
    void setHeld(std::optional<HeldFlows> held);

    /// Of the rows that are there now.
    const std::optional<FlowView>& view() const { return m_view; }
    bool isLoading() const { return m_loader.isBusy(); }

    /// One flow, as a table of one row. Empty if it cannot be read.
    Table flowAt(int row) const;
    Row rowNumberAt(int row) const { return m_rows.at(row); }

    /// The text of a filter for the flows that have this cell; for a score, those that have at least it.
    QString filterAt(const QModelIndex& index) const;

    FlowKey keyOf(int column) const { return m_columns.at(column); }
    int columnOf(FlowKey key) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

signals:
    void loaded(bool withNewColumns);
    void failed(const QString& message) const;

private:
    struct FetchedPage
    {
        Table table;
        std::vector<float> scores;
    };

    void show(const std::optional<FlowView>& view, Rows rows);
    const FetchedPage& pageOf(int row) const;
    QString textOf(FlowKey key, const FetchedPage& page, std::size_t row) const;
    Judgement judgementAt(int row) const;
    bool isNumber(FlowKey key) const;

    const Workbench& m_workbench;
    std::optional<FlowView> m_view;
    std::optional<HeldFlows> m_held;
    bool m_isOfCapture = false;
    std::vector<Field> m_fields;
    std::vector<FlowKey> m_columns;
    Rows m_rows;
    mutable QCache<int, FetchedPage> m_pages;
    JobRunner m_loader{this};
};

} // namespace flowsieve
