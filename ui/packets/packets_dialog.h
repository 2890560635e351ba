// The packets of a flow or an incident, and the ways to take them to Wireshark.
#pragma once

#include "core/operations/capture_places.h"
#include "core/operations/packets.h"
#include "ui/workbench/workbench.h"

#include <QDialog>

class QLabel;
class QPushButton;

namespace flowsieve {

class Notice;
class TableView;
class TextTableModel;

class PacketsDialog : public QDialog
{
    Q_OBJECT

public:
    /// `rows` are of that data set. The dialog deletes itself.
    PacketsDialog(const Workbench& workbench, DatasetId dataset, std::span<const Row> rows, QWidget* parent);

private:
    QWidget* makeButtons();
    void search();
    void showPackets(const PacketList& list);
    void askForCaptures();
    void searchAfter(std::function<ImportSummary(Workspace&)> change);
    void save();
    void openInWireshark();
    void copyFilter();

    QString m_workspace;
    DatasetId m_dataset;
    PacketRequest m_request;

    QLabel* m_count;
    Notice* m_notice;
    QPushButton* m_locate;
    TableView* m_table;
    TextTableModel* m_model;
    QPushButton* m_copy = nullptr;
    QPushButton* m_save = nullptr;
    QPushButton* m_wireshark = nullptr;
    JobRunner m_job{this};
};

/// For the captures that were recorded along with a log. None if the user cancels.
QStringList askForCapturesToAttach(QWidget* parent);

} // namespace flowsieve
