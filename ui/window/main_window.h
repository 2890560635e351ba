// The window only wires the pages together.
#pragma once

#include "ui/widgets/page.h"

#include <QMainWindow>

class QBoxLayout;
class QStackedWidget;

namespace flowsieve {

class AlertsPage;
class Notice;
class SidePanel;
class TrainPage;

class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    /// `paths` are a workspace or the files of a data set. Without any, the last workspace is opened.
    explicit MainWindow(const QStringList& paths = {});
    ~MainWindow() override;

    const Desk& desk() const { return m_desk; }
    PageId currentPage() const;

protected:
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QAction* addPage(Page* page);
    void connectDesk();
    void showPage(PageId page);
    void showAlerts();
    bool mayCancelJobs();
    void showError(const QString& message);
    void startFrom(const Settings& settings, std::optional<DatasetId> testOn);
    void keepState();
    void restoreState(const QJsonObject& state);

    Workbench m_workbench;
    Jobs m_jobs;
    Commands m_commands;
    Desk m_desk;

    SidePanel* m_side;
    Notice* m_notice;
    QStackedWidget* m_pages;
    QBoxLayout* m_jobBars;
    TrainPage* m_train;
    AlertsPage* m_alerts;
};

} // namespace flowsieve
