#include "ui/data/data_page.h"

#include "core/base/error.h"
#include "ui/charts/bar_list.h"
#include "ui/data/column_table.h"
#include "ui/packets/packets_dialog.h"
#include "ui/theme/appearance.h"
#include "ui/theme/card.h"
#include "ui/theme/metric_tile.h"
#include "ui/theme/text.h"
#include "ui/widgets/flow_table.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/note_list.h"

#include <QPushButton>

namespace flowsieve {

namespace {

bool mayHaveCaptures(const ImportSummary& summary)
{
    return !summary.capture && std::ranges::any_of(summary.fields, &Field::isAddress);
}

} // namespace

DataPage::DataPage(const Desk& desk)
    : Page(desk, tr("Data"), Icon::Data)
    , m_rows(new MetricTile(tr("Rows")))
    , m_benign(new MetricTile(tr("Benign")))
    , m_attacks(new MetricTile(tr("Attacks")))
    , m_features(new MetricTile(tr("Features")))
    , m_skipped(new MetricTile(tr("Skipped rows")))
    , m_notes(new NoteList)
    , m_classes(new BarList)
    , m_columns(new ColumnTable)
    , m_preview(new FlowTable(workbench(), tr("Preview")))
{
    m_rows->setObjectName("rows");
    m_rows->setClickable(true);
    m_classes->setTitle(tr("Classes"));
    m_classes->setPlaceholder(
        tr("No labels. Training treats all rows as mostly normal, and flags the strangest."));
    setContent(
        makeControls(),
        columnOf(
            {{rowOf({{m_rows, 1}, {m_benign, 1}, {m_attacks, 1}, {m_features, 1}, {m_skipped, 1}})},
             {m_notes},
             {rowOf({{cardWith(tr("Classes"), m_classes), 1}, {cardWith(tr("Columns"), m_columns), 2}}), 5},
             {cardWith(tr("Preview"), m_preview), 4}}));

    connect(m_rows, &MetricTile::clicked, this, [this] { requestFlows({}); });
    connect(m_benign, &MetricTile::clicked, this, [this] { requestFlows(Label::Benign); });
    connect(m_attacks, &MetricTile::clicked, this, [this] { requestFlows(Label::Attack); });
    connect(m_classes, &BarList::barActivated, this, [this](int index) {
        requestFlows({}, FlowGroup{{FlowKey::Class}, workbench().dataset()->summary.classes[index].name});
    });
    connect(m_preview, &FlowTable::activated, this, [this](const QModelIndex& index) {
        const Rows row{m_preview->flows().rowNumberAt(index.row())};
        try {
            (new PacketsDialog(workbench(), workbench().dataset()->id.value(), row, this))->show();
        } catch (const Error& failure) {
            emit failed(failure.message());
        }
    });
    connect(&m_preview->flows(), &FlowModel::failed, this, &Page::failed);
    connect(&workbench(), &Workbench::datasetChanged, this, &DataPage::showDataset);
    connect(&workbench(), &Workbench::detailsChanged, this, &DataPage::showDetails);
}

QLayout* DataPage::makeControls()
{
    auto* open = new QPushButton(themedIcon(Icon::Open), tr("Open…"));
    auto* reread = new QPushButton(tr("Change roles…"));
    auto* attach = new QPushButton(tr("Attach captures…"));
    auto* remove = new QPushButton(themedIcon(Icon::Delete), tr("Delete…"));
    auto* train = new QPushButton(tr("Next: train"));
    reread->setObjectName("changeRoles");
    reread->setToolTip(
        tr("Read the same files again with other roles, labels or fewer rows, as a new data set."));
    attach->setObjectName("attach");
    attach->setToolTip(tr("With the captures of the same time, each row of this log leads to its packets."));
    setPrimary(train);
    connect(attach, &QPushButton::clicked, &commands(), &Commands::attachCaptures);
    connect(open, &QPushButton::clicked, &commands(), &Commands::askForFiles);
    connect(reread, &QPushButton::clicked, &commands(), &Commands::importAgain);
    connect(remove, &QPushButton::clicked, &commands(), &Commands::removeDataset);
    connect(train, &QPushButton::clicked, this, [this] { emit pageRequested(PageId::Train); });
    connect(&workbench(), &Workbench::datasetChanged, reread, [this, reread, attach] {
        attach->setVisible(workbench().dataset() && mayHaveCaptures(workbench().dataset()->summary));
        reread->setVisible(workbench().dataset() && !workbench().dataset()->summary.paths.isEmpty());
    });
    return rowOf({{open}, {reread}, {attach}, {remove}, {train}}, 8);
}

void DataPage::showDataset()
{
    m_preview->setView(std::nullopt);
    if (!showContentIf(Needs::Data))
        return;
    const Dataset& dataset = *workbench().dataset();
    setSubtitle(tr("%1 · %2").arg(dataset.name, dataset.summary.format));
    showClasses(dataset.summary);
    showDetails();
    m_preview->setView(FlowView{dataset.id.value()});
}

void DataPage::showTiles(const ImportSummary& summary)
{
    const bool labelled = !summary.classes.empty();
    for (const auto& [tile, label] :
         {std::pair(m_benign, Label::Benign), std::pair(m_attacks, Label::Attack)}) {
        const double share = static_cast<double>(summary.count(label)) / static_cast<double>(summary.rows);
        tile->setValue(labelled ? countText(summary.count(label)) : tr("n/a"),
                       labelled ? shareText(share) : tr("no labels"));
        tile->setClickable(summary.count(label) > 0);
    }
    const auto files = static_cast<int>(summary.files.size());
    m_rows->setValue(countText(summary.rows),
                     summary.rowsBeforeCut ? tr("drawn from %1").arg(countText(*summary.rowsBeforeCut))
                     : summary.capture     ? tr("from %1 packets").arg(countText(summary.capture->packets()))
                                           : tr("from %Ln files", nullptr, files));
    const std::optional<DatasetDetails>& details = workbench().details();
    m_features->setValue(
        countText(std::ranges::count_if(summary.fields, &Field::isFeature)),
        details ? tr("%1 inputs once encoded").arg(countText(static_cast<qint64>(details->inputs)))
                : QString());
    m_skipped->setValue(countText(summary.skippedRows()),
                        summary.skippedRows() == 0 ? tr("every row was read") : tr("see the notes"));
}

void DataPage::showClasses(const ImportSummary& summary)
{
    std::vector<Bar> bars;
    for (const ClassCount& count : summary.classes) {
        const auto rows = static_cast<double>(count.rows);
        bars.push_back({count.name.isEmpty() ? tr("Unlabelled") : count.name, rows, countText(count.rows),
                        shareText(rows / static_cast<double>(summary.rows)), toneOf(count.label)});
    }
    m_classes->setBars(std::move(bars));
}

void DataPage::showDetails()
{
    const ImportSummary& summary = workbench().dataset()->summary;
    const std::vector<ColumnProfile> profiles = workbench().details().value_or(DatasetDetails()).columns;
    showTiles(summary);
    m_columns->setColumns(summary.fields, profiles);
    m_notes->setNotes(summary.warnings() + giveawayNotes(summary.fields, profiles), summary.facts());
}

void DataPage::requestFlows(std::optional<Label> label, std::optional<FlowGroup> group)
{
    emit flowsRequested(
        {.dataset = workbench().dataset()->id.value(), .label = label, .group = std::move(group)});
}

} // namespace flowsieve
