#include "ui/alerts/flow_details.h"

#include "ui/models/flow_model.h"
#include "ui/models/text_table_model.h"
#include "ui/packets/packets_dialog.h"
#include "ui/widgets/run_text.h"
#include "ui/widgets/table_view.h"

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

} // namespace

FlowDetails::FlowDetails(const Workbench& workbench, QWidget* parent)
    : Card({}, parent)
    , m_workbench(workbench)
    , m_packets(new QPushButton(tr("Packets…")))
    , m_table(new TableView(tr("The chosen flow")))
    , m_model(new TextTableModel(this))
{
    m_table->setObjectName("details");
    m_table->setModel(m_model);
    m_table->horizontalHeader()->hide();
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    body()->addWidget(m_table, 1);
    m_packets->setObjectName("showPackets");
    addHeaderWidget(m_packets);
    connect(m_packets, &QPushButton::clicked, this,
            [this] { (new PacketsDialog(m_workbench, m_dataset, m_flow, this))->show(); });
    setMinimumWidth(260);
    clear();
}

void FlowDetails::clear()
{
    setTitle(tr("Flow"));
    setSubtitle(tr("Choose a flow to see all of it."));
    m_model->setTable({}, {});
    m_packets->setEnabled(false);
}

void FlowDetails::showFlow(const Table& flow, Row row, const RunInfo* run)
{
    m_dataset = run ? run->testedOn : m_workbench.dataset()->id.value();
    m_flow = flow;
    m_packets->setEnabled(true);
    const QString source = endpointOf(flow, Meaning::SourceAddress, Meaning::SourcePort);
    const QString target = endpointOf(flow, Meaning::TargetAddress, Meaning::TargetPort);
    const Dataset* dataset = m_workbench.findDataset(m_dataset);
    const QString origin =
        (dataset && dataset->summary.capture ? tr("%1, frame %2") : tr("%1, line %2"))
            .arg(QFileInfo(flow.fileNames().first()).fileName(), QString::number(flow.lines[0]));
    QString subtitle =
        source.isEmpty() || target.isEmpty() ? origin : tr("%1 → %2\n%3").arg(source, target, origin);

    std::vector<TextTableModel::Row> lines;
    const auto add = [&](const QString& name, const QString& value, std::optional<Tone> tone = {}) {
        lines.push_back({{.text = name, .tone = Tone::Muted, .toolTip = name},
                         {.text = value, .tone = tone, .toolTip = value}});
    };
    if (flow.isLabelled())
        add(tr("Class"), QString::fromStdString(std::string(flow.classes[0])), toneOf(flow.labels[0]));
    for (std::size_t detector = 0; run && detector < run->results.size(); ++detector) {
        const Flagging flagging = run->flagging(detector);
        const float score = fetchScores(m_workbench.workspace(), flagging, Rows{row}).front();
        const bool flagged = score > flagging.threshold;
        add(flagging.detector,
            (flagged ? tr("%1, flagged") : tr("%1, passed")).arg(locale().toString(score, 'f', 3)),
            flagged ? std::optional(Tone::Attack) : std::nullopt);
        if (const auto promise = promiseOf(m_workbench.workspace(), run->id, flagging.detector);
            promise && flagged && detector == m_workbench.detector())
            subtitle += u'\n' + rarityText(*promise, score);
    }
    setSubtitle(subtitle);
    for (const Column& column : flow.columns)
        add(column.field.name, shownCell(column, 0));
    m_model->setTable({{tr("Field")}, {tr("Value")}}, std::move(lines));
    m_table->horizontalHeader()->setSectionResizeMode(1, QHeaderView::Fixed);
    m_table->setColumnWidth(1, m_table->width() * 2 / 5);
}

} // namespace flowsieve
