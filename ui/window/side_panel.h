// What stays in view beside every page: the pages, the choice of data set, and its runs.
#pragma once

#include "ui/widgets/page.h"

class QComboBox;
class QListWidget;

namespace flowsieve {

class SidePanel : public QWidget
{
    Q_OBJECT

public:
    explicit SidePanel(const Desk& desk, QWidget* parent = nullptr);

    void addPage(const Page& page);
    void setCurrentPage(int index);

signals:
    void pageChosen(int index);
    void runChosen();
    void runReused(const flowsieve::Settings& settings, std::optional<flowsieve::DatasetId> testOn);

private:
    void addRunActions(Commands& commands);
    void showLists();
    void markChosenRun();

    Workbench& m_workbench;
    QListWidget* m_pages;
    QComboBox* m_datasets;
    QListWidget* m_runs;
    QWidget* m_datasetSection;
    QWidget* m_runSection;
};

} // namespace flowsieve
