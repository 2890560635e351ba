#include "ui/alerts/alerts_page.h"

#include "core/base/error.h"
#include "ui/alerts/flow_details.h"
#include "ui/theme/text.h"
#include "ui/widgets/detector_box.h"
#include "ui/widgets/flow_table.h"
#include "ui/widgets/layouts.h"

#include <QFileInfo>
#include <QPushButton>
#include <QSplitter>

namespace flowsieve {

namespace {

// The first entry of each filter box sets no condition.

template <typename Value>
std::optional<Value> conditionAt(int index)
{
    return index > 0 ? std::optional(static_cast<Value>(index - 1)) : std::nullopt;
}

template <typename Value>
int indexOfCondition(std::optional<Value> value)
{
    return value ? static_cast<int>(*value) + 1 : 0;
}

bool isByClass(const std::optional<FlowGroup>& group)
{
    return group && group->key.kind == FlowKey::Class;
}

FlowView strangestFirst(FlowView view)
{
    if (view.flagging) {
        view.sortKey = {FlowKey::Score};
        view.sortOrder = Qt::DescendingOrder;
    }
    return view;
}

} // namespace

AlertsPage::AlertsPage(const Desk& desk)
    : Page(desk, tr("Alerts"), Icon::Alerts)
    , m_table(new FlowTable(workbench(), tr("Flows")))
    , m_details(new FlowDetails(workbench()))
    , m_detector(makeDetectorBox(workbench()))
    , m_flags(comboBox(tr("Flag"), 14))
    , m_labels(comboBox(tr("Label"), 10))
    , m_classes(comboBox(tr("Class"), 16))
    , m_otherConditions(new QPushButton(themedIcon(Icon::Cancel), {}))
    , m_export(new QPushButton(themedIcon(Icon::Export), tr("Export CSV…")))
{
    m_table->setObjectName("flows");
    m_export->setObjectName("export");
    auto* splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    splitter->setHandleWidth(12);
    splitter->addWidget(cardWith({}, m_table));
    splitter->addWidget(m_details);
    splitter->setStretchFactor(0, 1);
    splitter->setSizes({700, 370});
    setContent(rowOf({{widgetWith(labelled(tr("&Detector"), m_detector))}, {m_export}}, 8),
               columnOf({{makeFilters()}, {splitter, 1}}));

    connect(m_export, &QPushButton::clicked, this,
            [this] { commands().exportFlows(FlowView(m_table->view().value())); });
    connect(&m_table->flows(), &FlowModel::loaded, this, &AlertsPage::showCount);
    connect(&m_table->flows(), &FlowModel::failed, this, &Page::failed);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &AlertsPage::showCurrentFlow);
    connect(&workbench(), &Workbench::datasetChanged, this, [this] { setView(std::nullopt); });
    connect(&workbench(), &Workbench::runChanged, this, &AlertsPage::followRun);
    connect(&workbench(), &Workbench::thresholdMoved, this, &AlertsPage::followRun);
}

QLayout* AlertsPage::makeFilters()
{
    m_flags->addItems({tr("Flagged or not"), tr("Passed"), tr("Flagged")});
    m_labels->addItems({tr("Any label"), tr("Benign"), tr("Attacks"), tr("Unlabelled")});
    m_otherConditions->setToolTip(tr("Remove this condition."));
    connect(m_flags, &QComboBox::activated, this, [this](int index) {
        changeView([&](FlowView& view) { view.flagged = conditionAt<bool>(index); });
    });
    connect(m_labels, &QComboBox::activated, this, [this](int index) {
        changeView([&](FlowView& view) { view.label = conditionAt<Label>(index); });
    });
    connect(m_classes, &QComboBox::activated, this, [this](int index) {
        changeView([&](FlowView& view) {
            view.group = index > 0 ? std::optional(FlowGroup{{FlowKey::Class}, m_classes->currentText()})
                                   : std::nullopt;
            view.label.reset(); // a class has its own label
        });
    });
    connect(m_otherConditions, &QPushButton::clicked, this, [this] {
        changeView([](FlowView& view) {
            view.disagreesWith.reset();
            view.row.reset();
            if (!isByClass(view.group))
                view.group.reset();
        });
    });
    return rowOf({{m_flags}, {m_labels}, {m_classes}, {m_otherConditions}, spareRoom}, 8);
}

void AlertsPage::showFlows(FlowView view)
{
    if (view.flagging)
        workbench().choose(*view.flagging);
    setView(strangestFirst(std::move(view)));
}

void AlertsPage::followRun()
{
    const RunInfo* run = workbench().run();
    std::optional<FlowView> view = m_table->view();
    if (!run) {
        setView(std::nullopt);
        return;
    }
    if (!view || !view->flagging || view->dataset != run->testedOn)
        view = strangestFirst({run->testedOn, workbench().flagging(), true});
    if (view->flagging->run != run->id)
        view->disagreesWith.reset();
    view->flagging = workbench().flagging();
    setView(view);
}

void AlertsPage::changeView(const std::function<void(FlowView&)>& change)
{
    FlowView view = m_table->view().value();
    change(view);
    setView(view);
}

void AlertsPage::setView(const std::optional<FlowView>& view)
{
    showContentIf(view ? Needs::Data : Needs::Run);
    if (view && view != m_table->view()) {
        showFilters(*view);
        setSubtitle(tr("Looking for flows…"));
    }
    m_table->setView(view);
}

void AlertsPage::showFilters(const FlowView& view)
{
    const ImportSummary& summary = workbench().findDataset(view.dataset)->summary;
    m_classes->clear();
    m_classes->addItem(tr("Any class"));
    for (const ClassCount& count : summary.classes)
        m_classes->addItem(count.name);
    m_classes->setCurrentIndex(isByClass(view.group) ? m_classes->findText(view.group->value) : 0);
    m_flags->setCurrentIndex(indexOfCondition(view.flagged));
    m_labels->setCurrentIndex(indexOfCondition(view.label));
    m_otherConditions->setText(
        withoutMnemonics(fontMetrics().elidedText(otherConditionsText(view), Qt::ElideRight, 360)));

    m_detector->parentWidget()->setVisible(view.flagging.has_value());
    m_flags->setVisible(view.flagging.has_value());
    m_labels->setHidden(summary.classes.empty());
    m_classes->setHidden(summary.classes.empty());
    m_otherConditions->setHidden(m_otherConditions->text().isEmpty());
}

QString AlertsPage::otherConditionsText(const FlowView& view) const
{
    if (view.row)
        return tr("One flow");
    if (view.disagreesWith)
        return tr("Where %1 disagrees").arg(view.disagreesWith->detector);
    if (!view.group || isByClass(view.group))
        return {};
    if (view.group->key.kind == FlowKey::File)
        return tr("From %1").arg(QFileInfo(view.group->value).fileName());
    const std::vector<Field>& fields = workbench().findDataset(view.dataset)->summary.fields;
    return tr("%1 is %2").arg(fields.at(view.group->key.column).name, view.group->value);
}

void AlertsPage::showCount()
{
    m_details->clear();
    const std::optional<FlowView>& view = m_table->flows().view();
    const Dataset* dataset = view ? workbench().findDataset(view->dataset) : nullptr;
    if (!dataset)
        return;
    const int count = m_table->flows().rowCount();
    const QString flows =
        tr("%1 of the %2 flows of %3").arg(countText(count), countText(dataset->summary.rows), dataset->name);
    setSubtitle(view->flagging && workbench().run() ? tr("%1 · %2").arg(workbench().run()->name, flows)
                                                    : flows);
    m_export->setEnabled(count > 0);
    m_table->selectRow(0);
}

void AlertsPage::showCurrentFlow()
{
    const int row = m_table->currentIndex().row();
    const FlowModel& flows = m_table->flows();
    const Table flow = row >= 0 ? flows.flowAt(row) : Table();
    try {
        if (flow.rowCount() > 0)
            m_details->showFlow(flow, flows.rowNumberAt(row),
                                flows.view()->flagging ? workbench().run() : nullptr);
    } catch (const Error& failure) {
        emit failed(failure.message());
    }
}

QJsonObject AlertsPage::state() const
{
    const std::optional<FlowView>& view = m_table->view();
    if (!view || !view->flagging)
        return {};
    return {{"flag", m_flags->currentIndex()},     {"label", m_labels->currentIndex()},
            {"class", m_classes->currentIndex()},  {"sort_kind", view->sortKey.kind},
            {"sort_column", view->sortKey.column}, {"descending", view->sortOrder == Qt::DescendingOrder}};
}

void AlertsPage::restore(const QJsonObject& state)
{
    if (state.isEmpty() || !m_table->view())
        return;
    const auto within = [&](const char* key, qsizetype count) {
        return std::clamp(state[key].toInt(), 0, static_cast<int>(count) - 1);
    };
    changeView([&](FlowView& view) {
        view.flagged = conditionAt<bool>(within("flag", m_flags->count()));
        view.label = conditionAt<Label>(within("label", m_labels->count()));
        if (const int index = within("class", m_classes->count()); index > 0)
            view.group = {{FlowKey::Class}, m_classes->itemText(index)};
        view.sortKey = {
            static_cast<FlowKey::Kind>(within("sort_kind", FlowKey::Column + 1)),
            within("sort_column", std::ssize(workbench().findDataset(view.dataset)->summary.fields))};
        view.sortOrder = state["descending"].toBool() ? Qt::DescendingOrder : Qt::AscendingOrder;
    });
}

} // namespace flowsieve
