#include "ui/alerts/flow_details.h"

#include "core/base/error.h"
#include "ui/alerts/reasons_panel.h"
#include "ui/models/flow_model.h"
#include "ui/packets/packets_dialog.h"
#include "ui/theme/labels.h"
#include "ui/theme/text.h"
#include "ui/widgets/row_kind.h"
#include "ui/widgets/run_text.h"
#include "ui/widgets/table_view.h"
#include "ui/widgets/time_text.h"

#include <QFileInfo>
#include <QHeaderView>
#include <QPushButton>

namespace flowsieve {

namespace {

QString endpointOf(const Table& flow, Meaning addressMeaning, Meaning portMeaning)
{
    constexpr qsizetype longestAddress = 45;
    const Column* address = flow.find(addressMeaning);
    const Column* port = flow.find(portMeaning);
    QString host = address ? address->cell(0).left(longestAddress) : QString();
    if (!port || port->cell(0).isEmpty())
        return host;
    const QString number = port->cell(0).left(10);
    if (host.isEmpty())
        return FlowDetails::tr("port %1").arg(number);
    return (host.contains(u':') ? QStringLiteral("[%1]:%2") : QStringLiteral("%1:%2")).arg(host, number);
}

QString originOf(const Table& flows, Row row, bool fromCapture)
{
    const QFileInfo file(QString::fromUtf8(flows.files[row]));
    return (fromCapture ? FlowDetails::tr("%1, frame %2") : FlowDetails::tr("%1, line %2"))
        .arg(file.fileName(), QString::number(flows.lines[row]));
}

TextTableModel::Row lineOf(const QString& name, const QString& value, std::optional<Tone> tone = {})
{
    return {{.text = name, .tone = Tone::Muted, .toolTip = name},
            {.text = value, .tone = tone, .toolTip = value}};
}

/// The pane is too narrow for a time with its year.
TextCell paneCell(const Column& column, Row row)
{
    TextCell cell = localCell(column, row);
    if (column.field.role == Role::Time && !cell.text.isEmpty())
        cell.text = dayAndTimeText(column.numbers[row]);
    return cell;
}

} // namespace

FlowDetails::FlowDetails(const Workbench& workbench, QWidget* parent)
    : Card({}, parent)
    , m_workbench(workbench)
    , m_facts(mutedLabel())
    , m_note(mutedLabel())
    , m_packets(new QPushButton(tr("Packets…")))
    , m_reasons(new ReasonsPanel)
    , m_table(new TableView(tr("The chosen row")))
    , m_model(new TextTableModel(this))
{
    m_table->setObjectName("details");
    m_table->setModel(m_model);
    m_table->horizontalHeader()->setStretchLastSection(true);
    connect(m_reasons, &ReasonsPanel::similarFlowsFound, this, &FlowDetails::showFields);
    m_facts->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_facts->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Minimum);
    m_note->setObjectName("flowNote");
    m_note->setSizePolicy(m_facts->sizePolicy());
    m_packets->setObjectName("showPackets");
    addHeaderWidget(m_packets);
    body()->setSpacing(8);
    body()->addWidget(m_facts);
    body()->addWidget(m_note);
    body()->addWidget(m_reasons);
    body()->addWidget(m_table, 1);
    connect(m_packets, &QPushButton::clicked, this, [this] {
        try {
            (new PacketsDialog(m_workbench, m_dataset, m_packetRows, this))->show();
        } catch (const Error& failure) {
            m_facts->setText(failure.message());
        }
    });
    setMinimumWidth(260);
    clear();
}

void FlowDetails::clear()
{
    setTitle(holdsPackets(m_workbench.dataset()) ? tr("Packet") : tr("Flow"));
    m_facts->setText(tr("Choose a row to see all of it."));
    m_reasons->dismiss();
    m_model->setTable({}, {});
    m_packets->setEnabled(false);
    setNote({});
}

void FlowDetails::setNote(const QString& note)
{
    m_note->setText(tr("Note: %1").arg(shownText(note.simplified(), 200)));
    m_note->setToolTip(plainToolTip(note));
    m_note->setHidden(note.isEmpty());
}

void FlowDetails::showFlow(const Table& flow, Row row, const RunInfo* run)
{
    m_dataset = run ? run->testedOn : m_workbench.dataset()->id.value();
    m_flow = flow;
    m_packetRows = {row};
    setTitle(holdsPackets(m_workbench.dataset()) ? tr("Packet") : tr("Flow"));
    m_packets->setEnabled(true);
    const QString source = endpointOf(flow, Meaning::SourceAddress, Meaning::SourcePort);
    const QString target = endpointOf(flow, Meaning::TargetAddress, Meaning::TargetPort);
    const Dataset* dataset = m_workbench.findDataset(m_dataset);
    const QString origin = originOf(flow, 0, dataset && dataset->summary.capture);
    QString facts =
        source.isEmpty() || target.isEmpty() ? origin : tr("%1 → %2\n%3").arg(source, target, origin);

    m_findings.clear();
    bool isExplained = false;
    const auto add = [&](const QString& name, const QString& value, std::optional<Tone> tone = {}) {
        m_findings.push_back(lineOf(name, value, tone));
    };
    if (flow.isLabelled())
        add(tr("Class"), QString::fromUtf8(flow.classes[0]), toneOf(flow.labels[0]));
    for (std::size_t detector = 0; run && detector < run->results.size(); ++detector) {
        const Flagging flagging = run->flagging(detector);
        const float score = fetchScores(m_workbench.workspace(), flagging, Rows{row}).front();
        const bool flagged = score > flagging.threshold;
        add(flagging.detector,
            (flagged ? tr("%1, flagged") : tr("%1, passed")).arg(locale().toString(score, 'f', 3)),
            flagged ? std::optional(Tone::Attack) : std::nullopt);
        if (flagged && detector == m_workbench.detector()) {
            m_reasons->explain(m_workbench.context(), flagging, flow, row);
            isExplained = true;
            if (const auto promise = promiseOf(m_workbench.workspace(), run->id, flagging.detector))
                facts += u'\n' + rarityText(*promise, score);
        }
    }
    m_facts->setText(shownText(facts));
    if (!isExplained)
        m_reasons->dismiss();
    showFields({});
}

void FlowDetails::setIncidentRows(Rows rows)
{
    if (rows.size() > 1)
        setTitle((holdsPackets(m_workbench.dataset()) ? tr("Strangest of %1 packets")
                                                      : tr("Strangest of %1 flows"))
                     .arg(countText(std::ssize(rows))));
    m_packetRows = std::move(rows);
}

void FlowDetails::showFields(const Table& similar)
{
    const Dataset* dataset = m_workbench.findDataset(m_dataset);
    TextTableModel::Row header{{tr("Field")},
                               {holdsPackets(m_workbench.dataset()) ? tr("This packet") : tr("This flow")}};
    for (Row row = 0; row < similar.rowCount(); ++row) {
        header.push_back(
            {.text = tr("Benign %1").arg(row + 1),
             .toolTip = tr("One of the most similar benign rows in the training data: %1. Values "
                           "that are the same as this row's are dimmed.")
                            .arg(originOf(similar, row, dataset && dataset->summary.capture))});
    }
    std::vector<TextTableModel::Row> lines = m_findings;
    int narrowest = fontMetrics().horizontalAdvance("000.000.000.0000");
    for (const Column& column : m_flow.columns) {
        TextTableModel::Row& line = lines.emplace_back(lineOf(column.field.name, {}));
        line.back() = paneCell(column, 0);
        if (column.field.role == Role::Time)
            narrowest = std::max(narrowest, fontMetrics().horizontalAdvance(line.back().text) + 16);
        const Column* theirs = similar.find(column.field.name);
        for (Row row = 0; theirs && row < similar.rowCount(); ++row) {
            TextCell& cell = line.emplace_back(paneCell(*theirs, row));
            cell.tone = cell.copied == shownCell(column, 0) ? Tone::Muted : Tone::Benign;
        }
    }
    for (TextTableModel::Row& line : lines)
        line.resize(header.size());
    m_model->setTable(std::move(header), std::move(lines));
    m_table->clearSpans();
    for (int row = 0; similar.rowCount() > 0 && row < std::ssize(m_findings); ++row)
        m_table->setSpan(row, 1, 1, m_model->columnCount() - 1);

    // The likest flow is in view, and the others are scrolled to.
    const int width = m_table->viewport()->width();
    m_table->setColumnWidth(0, width * 2 / 5);
    for (int column = 1; column < m_model->columnCount(); ++column)
        m_table->setColumnWidth(column, std::max(width * 3 / 10, narrowest));
}

} // namespace flowsieve
