// The Compare page: the detectors of the chosen run, and of any others that are ticked, side by side.
#pragma once

#include "ui/compare/comparison.h"
#include "ui/widgets/page.h"

#include <set>

class QMenu;
class QTabWidget;

namespace flowsieve {

class Leaderboard;
class NoteList;

class ComparePage : public Page
{
    Q_OBJECT

public:
    explicit ComparePage(const Desk& desk);

    QJsonObject state() const override;
    void restore(const QJsonObject& state) override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void addTab(CompareTab* tab, const QString& title);
    void listOtherRuns(QMenu* menu);
    void gatherRuns();
    void showRuns(std::vector<Run> runs);

    std::set<RunId> m_otherRuns;
    std::shared_ptr<const Comparison> m_comparison;
    Leaderboard* m_leaderboard;
    NoteList* m_notes;
    QTabWidget* m_tabs;
    QWidget* m_figures;
    QWidget* m_sweepTab = nullptr;
    JobRunner m_loader{this};
};

} // namespace flowsieve
