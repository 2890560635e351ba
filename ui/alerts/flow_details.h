// One flow in full: who talked to whom, what each detector made of it and why, and every field.
#pragma once

#include "ui/models/text_table_model.h"
#include "ui/theme/card.h"
#include "ui/workbench/workbench.h"

class QLabel;
class QPushButton;

namespace flowsieve {

class ReasonsPanel;
class TableView;

class FlowDetails : public Card
{
    Q_OBJECT

public:
    explicit FlowDetails(const Workbench& workbench, QWidget* parent = nullptr);

    /// `flow` has the one row, whose number in its data set is `row`. `run` is null if it was not scored.
    void showFlow(const Table& flow, Row row, const RunInfo* run);
    void clear();
    void setNote(const QString& note);

    /// Says that the shown flow stands for an incident, all of whose packets the button then lists.
    void setIncidentRows(Rows rows);

private:
    /// Fills the table, with a column for each of the similar benign flows.
    void showFields(const Table& similar);

    const Workbench& m_workbench;
    DatasetId m_dataset{};
    Table m_flow;
    Rows m_packetRows;
    QLabel* m_facts;
    QLabel* m_note;
    QPushButton* m_packets;
    std::vector<TextTableModel::Row> m_findings; ///< What stands above its fields: its class and scores.
    ReasonsPanel* m_reasons;
    TableView* m_table;
    TextTableModel* m_model;
};

} // namespace flowsieve
