#include "ui/models/flow_model.h"

#include "core/base/error.h"
#include "core/base/number_text.h"
#include "core/base/visible_text.h"
#include "core/capture/protocol_names.h"
#include "core/triage/flow_filters.h"

#include <QFileInfo>
#include <QGuiApplication>

#include <algorithm>
#include <cmath>

namespace flowsieve {

namespace {

constexpr int rowsPerPage = 64;

/// When, who and what come first, wherever the file has them.
std::vector<FlowKey> columnsFor(const ImportSummary& summary, bool scored)
{
    constexpr std::array leading{Meaning::Start,      Meaning::SourceAddress, Meaning::TargetAddress,
                                 Meaning::TargetPort, Meaning::Protocol,      Meaning::SourcePort};
    std::vector<FlowKey> fields;
    fields.reserve(summary.fields.size());
    for (int column = 0; column < std::ssize(summary.fields); ++column)
        fields.push_back({FlowKey::Column, column});
    std::ranges::stable_sort(fields, {}, [&](FlowKey key) {
        return std::ranges::find(leading, summary.fields[key.column].meaning);
    });

    std::vector<FlowKey> columns;
    if (scored)
        columns = {{FlowKey::Score}, {FlowKey::Judged}};
    if (!summary.classes.empty())
        columns.push_back({FlowKey::Class});
    columns.insert(columns.end(), fields.begin(), fields.end());
    if (summary.files.size() > 1)
        columns.push_back({FlowKey::File});
    columns.push_back({FlowKey::Position});
    return columns;
}

} // namespace

Tone toneOf(Label label)
{
    return label == Label::Attack ? Tone::Attack : label == Label::Benign ? Tone::Benign : Tone::Unlabelled;
}

TextCell verdictCell(const Judgement& judgement)
{
    constexpr std::array tones{Tone::Muted, Tone::Attack, Tone::Benign, Tone::Warning};
    QStringList parts{verdictTitle(judgement.verdict), judgement.note.simplified()};
    parts.removeAll(QString());
    return {.text = parts.join(u": "),
            .tone = tones.at(std::size_t(judgement.verdict)),
            .toolTip = judgement.note};
}

QString shownCell(const Column& column, std::size_t row)
{
    const QString cell = column.cell(row);
    return capture::netFlowCellName(column.field, cell).value_or(withoutControls(cell));
}

TextCell localCell(const Column& column, std::size_t row)
{
    const QString exact = shownCell(column, row);
    QString text = exact;
    if (column.field.role == Role::Time)
        text = Column{column.field, {std::floor(column.numbers[row])}}.cell(0);
    else if (column.field.storage() == Storage::Numbers)
        text.replace(u'.', QLocale().decimalPoint());
    return {.text = text, .toolTip = column.field.role == Role::Time ? exact : text, .copied = exact};
}

FlowModel::FlowModel(const Workbench& workbench, QObject* parent)
    : QAbstractTableModel(parent)
    , m_workbench(workbench)
{
    connect(&m_loader, &JobRunner::failed, this, &FlowModel::failed);
}

void FlowModel::setView(const FlowView& view)
{
    m_loader.start(
        [view, held = m_held, path = m_workbench.context().workspace](Task& task) {
            Workspace workspace(path, Workspace::Existing, task.stopToken());
            return held ? held->rowsOf(view, workspace) : rowsOf(workspace, view);
        },
        [this, view](Rows rows) { show(view, std::move(rows)); });
}

void FlowModel::clear()
{
    m_loader.cancel();
    show(std::nullopt, {});
}

void FlowModel::setHeld(std::optional<HeldFlows> held)
{
    m_held = std::move(held);
    if (const int column = columnOf({FlowKey::Judged}); column >= 0 && rowCount() > 0)
        emit dataChanged(index(0, column), index(rowCount() - 1, column));
}

void FlowModel::show(const std::optional<FlowView>& view, Rows rows)
{
    const Dataset* dataset = view ? m_workbench.findDataset(view->dataset) : nullptr;
    beginResetModel();
    m_view = view;
    m_pages.clear();
    m_rows = dataset ? std::move(rows) : Rows();
    m_isOfCapture = dataset && dataset->summary.capture;
    m_fields = dataset ? dataset->summary.fields : std::vector<Field>();
    const std::vector<FlowKey> before =
        std::exchange(m_columns, dataset ? columnsFor(dataset->summary, view->flagging.has_value())
                                         : std::vector<FlowKey>());
    endResetModel();
    emit loaded(before != m_columns);
}

const FlowModel::FetchedPage& FlowModel::pageOf(int row) const
{
    const int number = row / rowsPerPage;
    if (const FetchedPage* cached = m_pages.object(number))
        return *cached;

    const std::span all = std::span(m_rows).subspan(static_cast<std::size_t>(number) * rowsPerPage);
    const std::span rows = all.first(std::min<std::size_t>(all.size(), rowsPerPage));
    auto page = std::make_unique<FetchedPage>();
    try {
        if (m_view->flagging)
            page->scores = fetchScores(m_workbench.workspace(), *m_view->flagging, rows);
        page->table = fetchRows(m_workbench.workspace(), m_view->dataset, rows);
    } catch (const std::exception& failure) {
        emit failed(describe(failure));
    }
    m_pages.insert(number, page.release());
    return *m_pages.object(number);
}

Table FlowModel::flowAt(int row) const
{
    const Table& table = pageOf(row).table;
    return table.rowCount() > 0 ? table.select(Rows{static_cast<Row>(row % rowsPerPage)}) : Table();
}

Judgement FlowModel::judgementAt(int row) const
{
    return m_held ? (*m_held->verdicts)[m_rows[row]] : Judgement();
}

QString FlowModel::filterAt(const QModelIndex& index) const
{
    const FlowKey key = m_columns[index.column()];
    const Table flow = flowAt(index.row());
    if (flow.rowCount() == 0)
        return {};
    switch (key.kind) {
    case FlowKey::Score:
        return "score >= "
               + exactText(std::floor(1000.0 * pageOf(index.row()).scores[index.row() % rowsPerPage]) / 1000);
    case FlowKey::Judged:
        return "verdict == " + verdictNames(judgementAt(index.row()).verdict);
    case FlowKey::Class:
        return filterForValue({"class", FilterField::Text}, QString::fromUtf8(flow.classes[0]));
    case FlowKey::File:
        return filterForValue({"file", FilterField::Text}, flow.fileNames().first());
    case FlowKey::Column:
        return filterForCell(flow.columns.at(key.column), 0);
    case FlowKey::Position:
        break;
    }
    return "line == " + index.data().toString();
}

int FlowModel::columnOf(FlowKey key) const
{
    const auto found = std::ranges::find(m_columns, key);
    return found == m_columns.end() ? -1 : static_cast<int>(found - m_columns.begin());
}

int FlowModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int FlowModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
}

bool FlowModel::isNumber(FlowKey key) const
{
    if (key.kind == FlowKey::Column)
        return m_fields[key.column].storage() == Storage::Numbers && m_fields[key.column].role != Role::Time;
    return key.kind == FlowKey::Score || key.kind == FlowKey::Position;
}

QString FlowModel::textOf(FlowKey key, const FetchedPage& page, std::size_t row) const
{
    switch (key.kind) {
    case FlowKey::Score:
        return QLocale().toString(page.scores[row], 'f', 3);
    case FlowKey::Class:
        return withoutControls(QString::fromUtf8(page.table.classes[row]));
    case FlowKey::File:
        return withoutControls(QFileInfo(QString::fromUtf8(page.table.files[row])).fileName());
    case FlowKey::Column:
        return localCell(page.table.columns.at(key.column), row).text;
    case FlowKey::Judged:
    case FlowKey::Position:
        break;
    }
    return QString::number(page.table.lines[row]);
}

QVariant FlowModel::data(const QModelIndex& index, int role) const
{
    const FlowKey key = m_columns[index.column()];
    if (key.kind == FlowKey::Judged)
        return verdictCell(judgementAt(index.row())).data(role);
    if (role == Qt::TextAlignmentRole)
        return headerData(index.column(), Qt::Horizontal, role);
    const bool isExact = role == TextTableModel::CopyRole || role == Qt::ToolTipRole;
    if (role != Qt::DisplayRole && !isExact && (role != Qt::ForegroundRole || key.kind != FlowKey::Class))
        return {};

    const FetchedPage& page = pageOf(index.row());
    const std::size_t row = index.row() % rowsPerPage;
    if (row >= page.table.rowCount())
        return {};
    if (role == Qt::ForegroundRole)
        return toneColor(toneOf(page.table.labels[row]), QGuiApplication::palette());
    if (isExact && key.kind == FlowKey::Column)
        return localCell(page.table.columns.at(key.column), row).data(role);
    if (role == TextTableModel::CopyRole && key.kind == FlowKey::Score)
        return QString::number(page.scores[row], 'f', 3);
    return isExact ? QVariant() : textOf(key, page, row);
}

QVariant FlowModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section >= columnCount())
        return {};
    const FlowKey key = m_columns[section];
    if (role == Qt::TextAlignmentRole)
        return (Qt::AlignVCenter | (isNumber(key) ? Qt::AlignRight : Qt::AlignLeft)).toInt();
    if (role != Qt::DisplayRole)
        return {};
    const QStringList titles{
        m_isOfCapture ? tr("Frame") : tr("Line"), tr("Score"), tr("Class"), tr("File"), {}, tr("Verdict")};
    return key.kind == FlowKey::Column ? withoutControls(m_fields[key.column].name) : titles[key.kind];
}

} // namespace flowsieve
