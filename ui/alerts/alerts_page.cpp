#include "ui/alerts/alerts_page.h"

#include "core/base/error.h"
#include "core/triage/flow_filters.h"
#include "ui/alerts/alert_lists.h"
#include "ui/alerts/filter_row.h"
#include "ui/alerts/flow_details.h"
#include "ui/alerts/overview_row.h"
#include "ui/alerts/retrain_dialog.h"
#include "ui/alerts/view_filters.h"
#include "ui/theme/text.h"
#include "ui/widgets/detector_box.h"
#include "ui/widgets/flow_table.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/note_list.h"
#include "ui/widgets/row_kind.h"

#include <QPushButton>
#include <QSplitter>

namespace flowsieve {

AlertsPage::AlertsPage(const Desk& desk)
    : Page(desk, tr("Alerts"), Icon::Alerts)
    , m_casebook(new Casebook(workbench(), this))
    , m_notes(new NoteList)
    , m_filters(new FilterRow(*m_casebook))
    , m_overview(new OverviewRow(workbench(), *m_casebook))
    , m_lists(new AlertLists(workbench(), *m_casebook))
    , m_details(new FlowDetails(workbench()))
    , m_splitter(new QSplitter)
    , m_detector(makeDetectorBox(workbench()))
    , m_retrain(new QPushButton(themedIcon(Icon::Train), tr("Retrain with my verdicts…")))
    , m_export(new QPushButton(themedIcon(Icon::Export), tr("Export…")))
{
    m_retrain->setObjectName("retrain");
    m_export->setObjectName("export");
    m_splitter->setChildrenCollapsible(false);
    m_splitter->setHandleWidth(12);
    m_splitter->addWidget(widgetWith(columnOf({{m_overview}, {m_lists, 1}})));
    m_splitter->addWidget(m_details);
    m_splitter->setStretchFactor(0, 1);
    m_splitter->setStretchFactor(1, 1);
    m_splitter->setSizes({745, 375});
    setContent(rowOf({{widgetWith(labelled(tr("&Detector"), m_detector))}, {m_retrain}, {m_export}}, 8),
               columnOf({{m_notes}, {m_filters}, {m_splitter, 1}}));
    connectParts();
}

void AlertsPage::connectParts()
{
    connect(&workbench(), &Workbench::datasetChanged, this, [this] { setSubject(std::nullopt); });
    connect(&workbench(), &Workbench::runChanged, this, &AlertsPage::followRun);
    connect(&workbench(), &Workbench::thresholdMoved, this, &AlertsPage::followRun);
    connect(m_casebook, &Casebook::arrived, this, &AlertsPage::refresh, Qt::QueuedConnection);
    connect(m_casebook, &Casebook::arrived, this,
            [this] { m_filters->fitFieldsTo(*m_casebook->flows()->table); });
    connect(m_casebook, &Casebook::arrived, this, &AlertsPage::warnOfAFlood);
    connect(m_casebook, &Casebook::verdictsChanged, this, &AlertsPage::showNote);
    connect(m_casebook, &Casebook::failed, this, &Page::failed);
    connect(m_export, &QPushButton::clicked, this, &AlertsPage::exportView);
    connect(m_retrain, &QPushButton::clicked, this, &AlertsPage::retrain);

    connect(m_filters, &FilterRow::changed, this, &AlertsPage::refresh);
    connect(m_filters, &FilterRow::submitted, m_lists, qOverload<>(&QWidget::setFocus));
    connect(m_filters, &FilterRow::flaggedChosen, this, [this] {
        m_lists->showList(AlertLists::Flows);
        refresh();
    });
    connect(m_filters, &FilterRow::otherConditionRemoved, this, [this] {
        dropOtherConditions();
        refresh();
    });

    connect(m_overview, &OverviewRow::periodChanged, this, &AlertsPage::refresh);
    connect(m_overview, &OverviewRow::trainingRequested, this, &AlertsPage::trainOnPeriod);
    connect(m_overview, &OverviewRow::conditionChosen, m_filters, &FilterRow::narrow);
    connect(m_overview, &OverviewRow::failed, this, &Page::failed);
    connect(m_overview, &OverviewRow::hiddenCounted, this, [this](qint64 hidden) {
        m_hidden = hidden;
        showCount();
    });

    connect(m_lists, &AlertLists::listChanged, this, [this] {
        if (m_lists->list() == AlertLists::Incidents) {
            m_filters->setFlagged(true);
            dropOtherConditions();
        }
        refresh();
    });
    connect(m_lists, &AlertLists::incidentOpened, this, &AlertsPage::openIncident);
    connect(m_lists, &AlertLists::currentFlowChanged, this, &AlertsPage::showCurrentFlow);
    connect(m_lists, &AlertLists::conditionChosen, m_filters, &FilterRow::narrow);
    connect(m_lists, &AlertLists::allowRuleRequested, m_filters, &FilterRow::editRules);
    connect(m_lists, &AlertLists::failed, this, &Page::failed);
    connect(&m_lists->flowTable().flows(), &FlowModel::loaded, this, &AlertsPage::showCount);
}

void AlertsPage::showFlows(FlowView view)
{
    if (view.flagging)
        workbench().choose(*view.flagging);
    setSubject(FlowView{view.dataset, view.flagging});
    m_subject->disagreesWith = view.disagreesWith;
    m_subject->row = view.row;
    m_filters->setOtherCondition(view.row ? tr("One row")
                                 : view.disagreesWith
                                     ? tr("Where %1 disagrees").arg(view.disagreesWith->detector)
                                     : QString());
    m_filters->setFilter(filterTextOf(view, workbench().findDataset(view.dataset)->summary));
    m_filters->setFlagged(view.flagged);
    m_overview->dropPeriod();
    m_lists->showList(AlertLists::Flows);
    refresh();
}

void AlertsPage::focusList()
{
    m_lists->setFocus();
}

void AlertsPage::followRun()
{
    const RunInfo* run = workbench().run();
    setSubject(run ? std::optional(FlowView{run->testedOn, workbench().flagging()}) : std::nullopt);
}

void AlertsPage::setSubject(const std::optional<FlowView>& subject)
{
    showContentIf(subject ? Needs::Data : Needs::Run);
    const bool isOtherData = !subject || !m_subject || subject->dataset != m_subject->dataset
                             || subject->flagging.has_value() != m_subject->flagging.has_value();
    if (!isOtherData) {
        if (subject->flagging && subject->flagging->run != m_subject->flagging->run)
            dropOtherConditions();
        m_subject->flagging = subject->flagging;
        refresh();
        return;
    }
    m_subject.reset();
    m_casebook->follow(std::nullopt);
    m_notes->setNotes({});
    m_overview->clear();
    m_lists->clear(subject && subject->flagging);
    m_hidden = 0;
    if (!subject)
        return;
    try {
        m_filters->setFields(offeredFields(workbench(), *subject), subject->flagging.has_value());
    } catch (const Error& failure) {
        emit failed(failure.message());
    }
    m_filters->setFilter({});
    m_filters->setFlagged(true);
    m_filters->setOtherCondition({});
    m_detector->parentWidget()->setVisible(subject->flagging.has_value());
    m_retrain->setVisible(subject->flagging.has_value());
    m_subject = subject;
    setSubtitle(tr("Loading…"));
    refresh();
}

void AlertsPage::openIncident(const Incident& incident)
{
    m_subject->among = std::make_shared<const Rows>(incident.rows);
    m_filters->setOtherCondition(incident.title);
    m_lists->showList(AlertLists::Flows);
}

void AlertsPage::dropOtherConditions()
{
    if (m_subject)
        m_subject = FlowView{m_subject->dataset, m_subject->flagging};
    m_filters->setOtherCondition({});
}

FlowView AlertsPage::viewWith(Brush brush) const
{
    FlowView view = m_subject.value();
    const QString text =
        narrowedFilter(m_filters->filter(), brush == Brush::Applied ? m_overview->periodFilter() : QString());
    if (!text.isEmpty())
        view.filter = Filter::parse(text);
    if (view.flagging) {
        view.flagged = m_filters->flagged();
        view.allowRules = m_filters->rulesInForce();
    }
    return view;
}

void AlertsPage::showEvent(QShowEvent* event)
{
    Page::showEvent(event);
    refresh();
}

void AlertsPage::refresh()
{
    if (!m_subject || !isVisible())
        return;
    try {
        const FlowView view = viewWith(Brush::Applied);
        m_casebook->follow(view);
        m_lists->showView(view);
        if (m_casebook->flows())
            m_overview->showViews(view, viewWith(Brush::Ignored));
    } catch (const Error& failure) {
        emit failed(failure.message());
    }
}

/// When most of the traffic is flagged, the run's notes say why, and that matters more than any alert.
void AlertsPage::warnOfAFlood()
{
    const HeldFlows& flows = m_casebook->flows().value();
    const auto flagged =
        std::ranges::count_if(*flows.scores, [&](float score) { return score > flows.threshold; });
    const Evaluation* evaluation = workbench().evaluation().get();
    m_notes->setNotes(evaluation && 2 * flagged > std::ssize(*flows.scores) ? evaluation->notes
                                                                            : QStringList());
}

void AlertsPage::showCount()
{
    const FlowModel& flows = m_lists->flowTable().flows();
    const Dataset* dataset = flows.view() ? workbench().findDataset(flows.view()->dataset) : nullptr;
    if (!dataset)
        return;
    const Evaluation* evaluation = flows.view()->flagging ? workbench().evaluation().get() : nullptr;
    const qint64 total = evaluation ? std::ssize(evaluation->tested.rows) : dataset->summary.rows;
    QString text = holdsPackets(dataset) ? tr("%1 of the %2 packets of %3") : tr("%1 of the %2 flows of %3");
    if (total < dataset->summary.rows)
        text = holdsPackets(dataset) ? tr("%1 of the %2 scored packets of %3")
                                     : tr("%1 of the %2 scored flows of %3");
    QStringList parts{text.arg(countText(flows.rowCount()), countText(total), dataset->name)};
    if (m_hidden > 0)
        parts.append(tr("%1 hidden by allow rules").arg(countText(m_hidden)));
    setSubtitle(parts.join(u" · "));
    m_export->setEnabled(flows.rowCount() > 0);
}

void AlertsPage::showCurrentFlow()
{
    const std::optional<Row> row = m_subject ? m_lists->currentFlow() : std::nullopt;
    if (!row)
        return m_details->clear();
    try {
        m_details->showFlow(fetchRows(workbench().workspace(), m_subject->dataset, Rows{*row}), *row,
                            m_subject->flagging ? workbench().run() : nullptr);
        showNote();
        if (const Incident* incident = m_lists->currentIncident())
            m_details->setIncidentRows(incident->rows);
    } catch (const Error& failure) {
        emit failed(failure.message());
    }
}

void AlertsPage::showNote()
{
    const std::optional<Row> row = m_lists->currentFlow();
    m_details->setNote(row && m_casebook->flows() ? (*m_casebook->flows()->verdicts)[*row].note : QString());
}

void AlertsPage::exportView()
{
    workbench().flush(); // the filter may name verdicts
    commands().exportFlows(FlowView(m_lists->flowTable().view().value()));
}

void AlertsPage::trainOnPeriod(const QString& filter, const QString& period)
{
    Settings settings = workbench().run() ? workbench().run()->settings : Settings::automatic();
    settings.sweep.clear();
    settings.trainIf = m_casebook->flows() ? withoutAttacks(filter, *m_casebook->flows()) : filter;
    settings.testIf.clear();
    if (const DatasetId shown = m_subject->dataset; workbench().dataset()->id != shown)
        workbench().chooseDataset(shown);
    jobs().train(settings, std::nullopt, tr("Trained on %1").arg(period), PageId::Alerts);
    m_overview->dropPeriod();
    refresh();
}

void AlertsPage::retrain()
{
    const QString name = tr("%1, retrained").arg(workbench().run()->name);
    jobs().retrain([this, name](const Retraining& retraining, const Dataset& scored) {
        auto* dialog = new RetrainDialog(retraining, name, this);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &QDialog::accepted, this, [this, dialog, model = retraining.model, scored] {
            jobs().adopt(model, dialog->modelName(), scored);
        });
        dialog->open();
    });
}

QJsonObject AlertsPage::state() const
{
    if (!m_subject || !m_subject->flagging)
        return {};
    const std::optional<bool> flagged = m_filters->flagged();
    return {{"filter", m_filters->filter()},
            {"flagged", flagged ? QJsonValue(*flagged) : QJsonValue()},
            {"lists", m_lists->state()},
            {"splitter", QString::fromLatin1(m_splitter->saveState().toBase64())}};
}

void AlertsPage::restore(const QJsonObject& state)
{
    if (state.isEmpty() || !m_subject)
        return;
    m_lists->restore(state["lists"].toObject(), workbench().findDataset(m_subject->dataset)->summary);
    m_splitter->restoreState(QByteArray::fromBase64(state["splitter"].toString().toLatin1()));
    m_filters->setFilter(state["filter"].toString());
    m_filters->setFlagged(state["flagged"].isBool() ? std::optional(state["flagged"].toBool())
                                                    : std::nullopt);
    refresh();
}

} // namespace flowsieve
