#include "ui/window/side_panel.h"

#include "ui/theme/labels.h"
#include "ui/theme/sidebar.h"
#include "ui/theme/text.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/run_text.h"

#include <QAction>
#include <QComboBox>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>

#include <ranges>

namespace flowsieve {

namespace {

/// The best F1 of the run, or what there is to say without attacks.
QString headlineOf(const RunInfo& run)
{
    const auto f1 = [](const ResultInfo& result) { return meanOf(result.measures, Measure::F1); };
    if (qIsNaN(f1(run.results.front())))
        return SidePanel::tr("%1 flagged")
            .arg(shareText(meanOf(run.results.front().measures, Measure::FlaggedShare)));
    const std::size_t best = std::ranges::max_element(run.results, {}, f1) - run.results.begin();
    return SidePanel::tr("F1 %1%2 · %3")
        .arg(shareText(f1(run.results[best])), run.isOptimistic(best) ? "*" : "",
             run.settings.detectors[best].name());
}

QString toolTipOf(const RunInfo& run)
{
    QStringList lines{run.name, QLocale().toString(run.created.toLocalTime(), QLocale::ShortFormat),
                      run.method(), run.settings.detectorNames().join(u", ")};
    if (headlineOf(run).contains(u'*'))
        lines.append(SidePanel::tr("* Optimistic: picked with the test labels in view."));
    return plainToolTip(lines.join(u'\n'));
}

QLabel* sectionLabel(const QString& text)
{
    QLabel* label = mutedLabel(text);
    label->setIndent(8);
    return label;
}

} // namespace

SidePanel::SidePanel(const Desk& desk, QWidget* parent)
    : QWidget(parent)
    , m_workbench(desk.workbench)
    , m_pages(new QListWidget)
    , m_datasets(comboBox(tr("Data set"), 8))
    , m_runs(new QListWidget)
    , m_datasetSection(widgetWith(columnOf({{sectionLabel(tr("Data set"))}, {m_datasets}}, 4)))
    , m_runSection(new QWidget)
{
    m_pages->setObjectName("pages");
    m_pages->setAccessibleName(tr("Pages"));
    m_pages->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_runs->setObjectName("runs");
    m_runs->setAccessibleName(tr("Runs"));
    m_runs->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_datasets->setObjectName("datasets");
    styleAsSidebar(m_pages);
    styleAsSidebar(m_runs);
    addRunActions(desk.commands);
    setLayout(columnOf({{m_pages}, {m_datasetSection}, {m_runSection, 1000}, spareRoom}));
    setFixedWidth(fontMetrics().horizontalAdvance(u'0') * 24);

    connect(m_pages, &QListWidget::currentRowChanged, this, &SidePanel::pageChosen);
    connect(m_datasets, &QComboBox::activated, this,
            [this](int index) { m_workbench.chooseDataset(m_workbench.datasets()[index].id); });
    connect(m_runs, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (item)
            m_workbench.chooseRun(static_cast<RunId>(item->data(Qt::UserRole).toLongLong()));
    });
    connect(m_runs, &QListWidget::itemClicked, this, &SidePanel::runChosen);
    connect(m_runs, &QListWidget::itemActivated, this, &SidePanel::runChosen);
    connect(&m_workbench, &Workbench::listsChanged, this, &SidePanel::showLists);
    connect(&m_workbench, &Workbench::runChanged, this, &SidePanel::markChosenRun);
    showLists();
}

void SidePanel::addRunActions(Commands& commands)
{
    m_runs
        ->addAction(tr("Start a new run from this one"), this,
                    [this] { emit runReused(m_workbench.run()->settings, m_workbench.run()->testSet()); })
        ->setObjectName("reuseRun");
    m_runs->addAction(tr("Rename…"), Qt::Key_F2, &commands, &Commands::renameRun)->setObjectName("renameRun");
    m_runs->addAction(tr("Delete…"), QKeySequence::Delete, &commands, &Commands::removeRun)
        ->setObjectName("deleteRun");
    m_runs->setContextMenuPolicy(Qt::ActionsContextMenu);
    for (QAction* action : m_runs->actions())
        action->setShortcutContext(Qt::WidgetShortcut);

    auto* more = new QPushButton(tr("Edit"));
    more->setAccessibleName(tr("Edit the chosen run"));
    more->setFlat(true);
    more->setMenu(new QMenu(more));
    more->menu()->addActions(m_runs->actions());
    m_runSection->setLayout(columnOf({{rowOf({{sectionLabel(tr("Runs")), 1}, {more}})}, {m_runs, 1}}, 2));
}

void SidePanel::addPage(const Page& page)
{
    m_pages->addItem(new QListWidgetItem(themedIcon(page.icon()), page.title()));
}

void SidePanel::setCurrentPage(int index)
{
    m_pages->setCurrentRow(index);
}

void SidePanel::showLists()
{
    m_datasets->clear();
    for (const Dataset& dataset : m_workbench.datasets()) {
        m_datasets->addItem(dataset.name);
        if (&dataset == m_workbench.dataset())
            m_datasets->setCurrentIndex(m_datasets->count() - 1);
    }
    m_datasets->setToolTip(plainToolTip(m_datasets->currentText()));

    const QSignalBlocker quiet(m_runs);
    m_runs->clear();
    const std::vector<const RunInfo*> runs = m_workbench.runs();
    for (const RunInfo* run : runs | std::views::reverse) {
        auto* item = new QListWidgetItem(run->name + u'\n' + headlineOf(*run), m_runs);
        item->setData(Qt::UserRole, static_cast<qint64>(run->id));
        item->setToolTip(toolTipOf(*run));
    }
    markChosenRun();
    m_datasetSection->setVisible(m_datasets->count() > 0);
    m_runSection->setVisible(m_runs->count() > 0);
}

void SidePanel::markChosenRun()
{
    const QSignalBlocker quiet(m_runs);
    const std::vector<const RunInfo*> runs = m_workbench.runs();
    m_runs->setCurrentRow(static_cast<int>(runs.end() - std::ranges::find(runs, m_workbench.run())) - 1);
}

} // namespace flowsieve
