#include "ui/alerts/overview_row.h"

#include "core/base/random.h"
#include "ui/alerts/talker_card.h"
#include "ui/alerts/timeline_chart.h"
#include "ui/theme/labels.h"
#include "ui/widgets/layouts.h"

#include <QToolButton>

namespace flowsieve {

namespace {

struct Overview
{
    Timeline timeline;
    TalkerLists talkers;
    qint64 hidden = 0;
};

Overview overviewOf(const HeldFlows& flows, FlowView shown, FlowView unbrushed, Workspace& workspace,
                    const Task& task)
{
    constexpr std::size_t mostTalkers = 50;
    const auto rowsIn = [&](FlowView view) {
        task.check();
        view.sortKey = {};
        return flows.rowsOf(view, workspace);
    };
    Overview overview;
    const Rows rows = rowsIn(shown);
    for (const TalkerKind kind : {TalkerKind::Source, TalkerKind::Target, TalkerKind::Service})
        overview.talkers.at(std::size_t(kind)) = topTalkers(*flows.table, rows, kind, mostTalkers);
    if (!std::exchange(shown.allowRules, {}).empty())
        overview.hidden = std::ssize(rowsIn(shown)) - std::ssize(rows);

    unbrushed.flagged = true;
    overview.timeline = Timeline::of(*flows.table, indices(flows.table->rowCount()),
                                     unbrushed.flagging ? rowsIn(unbrushed) : Rows());
    return overview;
}

QToolButton* periodButton(const QString& name, Icon icon, const QString& text)
{
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setIcon(themedIcon(icon));
    button->setText(text);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setAutoRaise(true);
    QSizePolicy policy = button->sizePolicy();
    policy.setRetainSizeWhenHidden(true); // or the timeline would jump under the pointer
    button->setSizePolicy(policy);
    return button;
}

} // namespace

OverviewRow::OverviewRow(const Workbench& workbench, const Casebook& casebook, QWidget* parent)
    : QWidget(parent)
    , m_workbench(workbench)
    , m_casebook(casebook)
    , m_timeline(new TimelineChart)
    , m_talkers(new TalkerCard)
    , m_caption(mutedLine())
    , m_train(periodButton("trainOnPeriod", Icon::Train, tr("Train on this period")))
    , m_drop(periodButton("dropPeriod", Icon::Cancel, tr("Clear the period")))
{
    m_train->setToolTip(
        tr("Learn from this period, but not from rows marked as attacks, and score the rest."));
    m_drop->setToolButtonStyle(Qt::ToolButtonIconOnly);
    m_drop->setToolTip(m_drop->text());
    Card* card = cardWith({}, m_timeline);
    card->layout()->setContentsMargins(14, 6, 14, 8);
    card->body()->setSpacing(2);
    card->body()->insertLayout(0, rowOf({{m_caption, 1}, {m_train}, {m_drop}}, 4));
    setLayout(rowOf({{card, 7}, {m_talkers, 4}}));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    showPeriod();

    connect(m_timeline, &TimelineChart::periodChosen, this, [this] {
        showPeriod();
        emit periodChanged();
    });
    connect(m_drop, &QToolButton::clicked, this, [this] {
        dropPeriod();
        emit periodChanged();
    });
    connect(m_train, &QToolButton::clicked, this,
            [this] { emit trainingRequested(m_periodFilter, m_caption->text()); });
    connect(m_talkers, &TalkerCard::conditionChosen, this, &OverviewRow::conditionChosen);
    connect(&m_loader, &JobRunner::failed, this, &OverviewRow::failed);
}

void OverviewRow::showViews(const FlowView& shown, const FlowView& unbrushed)
{
    m_loader.start(
        [flows = m_casebook.flows().value(), shown, unbrushed,
         path = m_workbench.context().workspace](Task& task) {
            Workspace workspace(path, Workspace::Existing, task.stopToken());
            return overviewOf(flows, shown, unbrushed, workspace, task);
        },
        [this](Overview overview) {
            m_timeline->setTimeline(std::move(overview.timeline));
            m_talkers->setTalkers(std::move(overview.talkers));
            emit hiddenCounted(overview.hidden);
        });
}

void OverviewRow::clear()
{
    m_loader.cancel();
    dropPeriod();
    m_timeline->setTimeline({});
    m_talkers->setTalkers({});
}

void OverviewRow::dropPeriod()
{
    m_timeline->setPeriod(std::nullopt);
    showPeriod();
}

void OverviewRow::showPeriod()
{
    const std::optional<Period> period = m_casebook.flows() ? m_timeline->period() : std::nullopt;
    m_periodFilter =
        period ? m_timeline->timeline().filterFor(*period, *m_casebook.flows()->table) : QString();
    const bool isChosen = !m_periodFilter.isEmpty();
    if (!isChosen)
        m_timeline->setPeriod(std::nullopt);
    m_caption->setText(isChosen ? m_timeline->periodText(*period) : tr("Drag to choose a period."));
    m_train->setVisible(isChosen);
    m_drop->setVisible(isChosen);
}

} // namespace flowsieve
