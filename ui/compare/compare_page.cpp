#include "ui/compare/compare_page.h"

#include "ui/compare/leaderboard.h"
#include "ui/theme/card.h"
#include "ui/theme/text.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/note_list.h"

#include <QJsonArray>
#include <QMenu>
#include <QPushButton>
#include <QTabWidget>

namespace flowsieve {

ComparePage::ComparePage(const Desk& desk)
    : Page(desk, tr("Compare"), Icon::Compare)
    , m_leaderboard(new Leaderboard)
    , m_notes(new NoteList)
    , m_tabs(new QTabWidget)
    , m_figures(widgetWith(columnOf({{m_notes}, {cardWith({}, m_leaderboard)}, {cardWith({}, m_tabs), 1}})))
{
    m_tabs->setDocumentMode(true);
    m_tabs->setMinimumHeight(fontMetrics().height() * 18);
    addTab(makeMeasuresTab(), tr("Measures"));
    addTab(makeCurvesTab(), tr("Curves"));
    addTab(makeClassesTab(), tr("Attack classes"));
    addTab(makeConfusionTab(), tr("Confusion"));
    addTab(makeDisagreementTab(), tr("Disagreements"));
    addTab(makeSweepTab(), tr("Sweep"));
    m_sweepTab = m_tabs->widget(m_tabs->count() - 1);
    addTab(makeLatentTab(), tr("Latent space"));
    addTab(makeSettingsTab(), tr("Settings"));

    auto* others = new QPushButton(tr("Compare with other runs"));
    others->setObjectName("otherRuns");
    others->setMenu(new QMenu(others));
    setContent(rowOf({{others}}), columnOf({{m_figures}}));

    connect(others->menu(), &QMenu::aboutToShow, this, [this, others] { listOtherRuns(others->menu()); });
    connect(m_leaderboard, &Leaderboard::contenderActivated, this, [this](int index) {
        const Flagging chosen = m_comparison->contenders[index].flagging();
        workbench().choose(chosen);
        emit pageRequested(PageId::Results);
    });
    connect(&m_loader, &JobRunner::failed, this, &Page::failed);
    connect(&workbench(), &Workbench::runChanged, this, &ComparePage::gatherRuns);
    connect(&workbench(), &Workbench::listsChanged, this, &ComparePage::gatherRuns);
}

void ComparePage::addTab(CompareTab* tab, const QString& title)
{
    m_tabs->addTab(tab, title);
    connect(tab, &CompareTab::flowsRequested, this, &Page::flowsRequested);
    connect(tab, &CompareTab::settingsRequested, this, &Page::settingsRequested);
}

void ComparePage::listOtherRuns(QMenu* menu)
{
    menu->clear();
    for (const RunInfo* run : workbench().runs()) {
        const bool isChosen = run == workbench().run();
        QAction* action =
            menu->addAction(withoutMnemonics(run->name), this, [this, id = run->id](bool ticked) {
                if (ticked)
                    m_otherRuns.insert(id);
                else
                    m_otherRuns.erase(id);
                gatherRuns();
            });
        action->setCheckable(true);
        action->setChecked(isChosen || m_otherRuns.contains(run->id));
        action->setEnabled(!isChosen);
    }
    if (workbench().runs().size() == 1)
        menu->addAction(tr("Train another run…"), this, [this] { emit pageRequested(PageId::Train); });
}

void ComparePage::showEvent(QShowEvent* event)
{
    gatherRuns();
    Page::showEvent(event);
}

void ComparePage::gatherRuns()
{
    m_loader.cancel();
    if (!showContentIf(Needs::Run) || !isVisible())
        return;
    m_figures->setVisible(workbench().evaluation() != nullptr);
    if (!workbench().evaluation())
        return;

    std::vector<Run> runs{{*workbench().run(), workbench().evaluation()}};
    for (const RunInfo* info : workbench().runs()) {
        if (info == workbench().run() || !m_otherRuns.contains(info->id))
            continue;
        Run& run = runs.emplace_back(Run{*info});
        for (const Run& shown : m_comparison ? std::span(m_comparison->runs) : std::span<const Run>()) {
            if (shown.info.id == info->id)
                run.evaluation = shown.evaluation;
        }
    }
    if (std::ranges::all_of(runs, [](const Run& run) { return run.evaluation != nullptr; })) {
        showRuns(std::move(runs));
        return;
    }
    m_loader.start(
        [runs, path = workbench().context().workspace](Task& task) mutable {
            Workspace workspace(path, Workspace::Existing, task.stopToken());
            for (Run& run : runs) {
                if (!run.evaluation)
                    run.evaluation = std::make_shared<const Evaluation>(loadEvaluation(workspace, run.info));
            }
            return runs;
        },
        [this](std::vector<Run> loaded) { showRuns(std::move(loaded)); });
}

void ComparePage::showRuns(std::vector<Run> runs)
{
    const bool isAnotherRun = !m_comparison || m_comparison->runs.front().info.id != runs.front().info.id;
    m_comparison = std::make_shared<const Comparison>(Comparison::of(std::move(runs)));
    const Run& first = m_comparison->runs.front();
    setSubtitle(
        tr("%1 · %2 · %3 rows tested")
            .arg(first.info.name, first.info.method(), countText(std::ssize(first.evaluation->tested))));
    m_notes->setNotes(first.evaluation->notes);
    m_leaderboard->setComparison(*m_comparison);
    for (CompareTab* tab : m_tabs->findChildren<CompareTab*>())
        tab->setComparison(m_comparison);
    if (isAnotherRun && !first.evaluation->sweep.empty())
        m_tabs->setCurrentWidget(m_sweepTab);
    else if (isAnotherRun && m_tabs->currentWidget() == m_sweepTab)
        m_tabs->setCurrentIndex(0);
}

QJsonObject ComparePage::state() const
{
    QJsonArray others;
    for (const RunId id : m_otherRuns)
        others.append(static_cast<qint64>(id));
    return {{"tab", m_tabs->currentIndex()}, {"other_runs", others}};
}

void ComparePage::restore(const QJsonObject& state)
{
    m_comparison.reset(); // its run numbers are those of another workspace
    m_otherRuns.clear();
    for (const QJsonValue id : state["other_runs"].toArray())
        m_otherRuns.insert(static_cast<RunId>(id.toInteger()));
    m_tabs->setCurrentIndex(state["tab"].toInt());
    gatherRuns();
}

} // namespace flowsieve
