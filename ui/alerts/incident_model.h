// Incidents as the rows of a table, each with the verdict that its flows have.
#pragma once

#include "core/triage/incidents.h"
#include "core/triage/verdicts.h"
#include "ui/models/text_table_model.h"

namespace flowsieve {

class IncidentModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Section { Rank, Title, Alerts, Score, Began, Lasted, Judged, SectionCount };

    using QAbstractTableModel::QAbstractTableModel;

    /// In the order of their priority.
    void setIncidents(std::vector<Incident> incidents);
    const Incident& incidentAt(int row) const { return m_incidents[m_order.at(row)]; }
    bool hasTimes() const;

    void setVerdicts(std::shared_ptr<const VerdictSheet> verdicts);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

private:
    TextCell cellAt(int row, int column) const;
    TextCell judgedCell(std::uint32_t incident) const;
    void arrange();

    std::vector<Incident> m_incidents;
    std::vector<std::uint32_t> m_order;
    bool m_beginOnOneDay = false;
    int m_sortColumn = Rank;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
    std::shared_ptr<const VerdictSheet> m_verdicts;
    mutable QHash<std::uint32_t, TextCell> m_judgedCells;
};

} // namespace flowsieve
