#include "ui/packets/packets_dialog.h"

#include "ui/models/text_table_model.h"
#include "ui/theme/appearance.h"
#include "ui/theme/labels.h"
#include "ui/theme/notice.h"
#include "ui/theme/text.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/table_view.h"

#include <QClipboard>
#include <QDialogButtonBox>
#include <QDir>
#include <QGuiApplication>
#include <QHeaderView>
#include <QProcess>
#include <QPushButton>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace flowsieve {

namespace {

FileKind captureFiles()
{
    return {PacketsDialog::tr("Captures (*.pcap *.pcapng *.cap *.pcap.* *.pcapng.*);;All files (*)"), "pcap"};
}

QString wiresharkProgram()
{
    return QStandardPaths::findExecutable("wireshark");
}

} // namespace

PacketsDialog::PacketsDialog(const Workbench& workbench, DatasetId dataset, std::span<const Row> rows,
                             QWidget* parent)
    : QDialog(parent)
    , m_workspace(workbench.context().workspace)
    , m_dataset(dataset)
    , m_request{fetchRows(workbench.workspace(), dataset,
                          rows.first(std::min(rows.size(), PacketRequest::mostRows)))}
    , m_count(mutedLabel({}))
    , m_notice(new Notice)
    , m_locate(new QPushButton)
    , m_table(new TableView(tr("Packets")))
    , m_model(new TextTableModel(this))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(rows.size() == 1 ? tr("Packets")
                   : rows.size() == m_request.rows.rowCount()
                       ? tr("Packets of %1 rows").arg(countText(std::ssize(rows)))
                       : tr("Packets of the first %1 of %2 rows")
                             .arg(countText(PacketRequest::mostRows), countText(std::ssize(rows))));
    m_table->setObjectName("packets");
    m_table->setModel(m_model);
    m_table->horizontalHeader()->setStretchLastSection(true);
    m_notice->setObjectName("packetsNotice");
    m_locate->setObjectName("locate");
    m_locate->hide();
    setLayout(columnOf(
        {{rowOf({{m_count, 1}, {m_locate}})}, {m_notice}, {cardWith({}, m_table), 1}, {makeButtons()}}));
    layout()->setContentsMargins(dialogMargins);
    resize(960, 540);

    connect(m_locate, &QPushButton::clicked, this, &PacketsDialog::askForCaptures);
    connect(&m_job, &JobRunner::failed, this, [this](const QString& message) {
        m_notice->setMessage(Notice::Kind::Warning, message);
        if (m_model->rowCount() == 0) {
            m_count->setText(tr("No packets."));
            m_locate->setVisible(!m_locate->text().isEmpty());
        }
    });
    connect(&m_job, &JobRunner::progressed, this, [this](const Progress& progress) {
        if (m_model->rowCount() == 0)
            m_count->setText(tr("Looking for the packets… %1").arg(shareText(progress.done)));
    });
    connect(&workbench, &Workbench::datasetChanged, this, &QDialog::close);
    searchAfter([id = m_dataset](Workspace& workspace) { return keptSummary(workspace, id); });
}

QWidget* PacketsDialog::makeButtons()
{
    auto* buttons = new QDialogButtonBox;
    const auto add = [&](const char* name, const QString& text, void (PacketsDialog::*action)()) {
        QPushButton* button = buttons->addButton(text, QDialogButtonBox::ActionRole);
        button->setObjectName(name);
        connect(button, &QPushButton::clicked, this, action);
        return button;
    };
    m_copy = add("copyFilter", tr("&Copy Wireshark filter"), &PacketsDialog::copyFilter);
    m_save = add("savePackets", tr("&Save as pcap…"), &PacketsDialog::save);
    m_wireshark = add("wireshark", tr("Open in &Wireshark"), &PacketsDialog::openInWireshark);
    buttons->addButton(QDialogButtonBox::Close);
    for (QPushButton* button : {m_copy, m_save, m_wireshark})
        button->setEnabled(false);
    setPrimary(wiresharkProgram().isEmpty() ? m_save : m_wireshark);
    if (wiresharkProgram().isEmpty())
        m_wireshark->setToolTip(tr("Wireshark is not installed."));
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    return buttons;
}

void PacketsDialog::search()
{
    const std::optional<QString> moved = m_request.movedCapture();
    const bool isLog = !m_request.summary.capture;
    m_model->setTable({}, {});
    m_notice->clear();
    m_copy->setEnabled(m_request.wiresharkFilter().has_value());
    m_save->setEnabled(false);
    m_wireshark->setEnabled(false);
    m_locate->setText(isLog && !moved ? tr("&Attach captures…") : tr("&Locate the capture…"));
    m_locate->setVisible(moved || isLog);
    m_count->setText(moved ? tr("No packets.") : tr("Looking for the packets…"));
    if (moved) {
        m_notice->setMessage(
            Notice::Kind::Warning,
            wasPiped(*moved)
                ? tr("This capture came through a pipe, so its packets were not kept. If you saved it too, "
                     "locate that file.")
                : tr("The capture %1 is no longer where it was read. Where is it now?").arg(*moved));
    } else {
        m_job.start([request = m_request](Task& task) { return listPackets(request, task); },
                    [this](const PacketList& list) { showPackets(list); });
    }
}

void PacketsDialog::showPackets(const PacketList& list)
{
    const auto number = [](const QString& text, double value) { return TextCell{text, value}; };
    std::vector<TextTableModel::Row> rows;
    rows.reserve(list.packets.size());
    for (const ListedPacket& packet : list.packets) {
        rows.push_back({number(QString::number(packet.frame), double(packet.frame)),
                        number(locale().toString(packet.seconds, 'f', 6), packet.seconds),
                        {packet.source},
                        {packet.target},
                        {packet.protocol},
                        number(countText(packet.length), double(packet.length)),
                        {packet.details}});
    }
    m_model->setTable({number(tr("Frame"), 0),
                       number(tr("Seconds"), 0),
                       {tr("Source")},
                       {tr("Target")},
                       {tr("Protocol")},
                       number(tr("Bytes"), 0),
                       {tr("Details")}},
                      std::move(rows));
    m_table->fitColumns();
    m_count->setText(list.count == std::ssize(list.packets)
                         ? tr("%Ln packets.", nullptr, static_cast<int>(list.count))
                         : tr("The first %1 of %2 packets. All are saved.")
                               .arg(countText(std::ssize(list.packets)), countText(list.count)));
    m_save->setEnabled(true);
    m_wireshark->setEnabled(!wiresharkProgram().isEmpty());
}

void PacketsDialog::askForCaptures()
{
    const std::optional<QString> moved = m_request.movedCapture();
    if (!moved && !m_request.summary.capture) {
        if (const QStringList paths = askForCapturesToAttach(this); !paths.isEmpty())
            searchAfter([id = m_dataset, paths](Workspace& workspace) {
                return attachCaptures(workspace, id, paths);
            });
        return;
    }
    const QString capture = moved.value_or(m_request.captures().value(0));
    const QString path =
        askForFileToOpen(this,
                         wasPiped(capture) ? tr("Where is the capture?")
                                           : tr("Where is %1?").arg(QFileInfo(capture).fileName()),
                         captureFiles());
    if (!path.isEmpty())
        searchAfter([id = m_dataset, capture, path](Workspace& workspace) {
            return relocateCapture(workspace, id, capture, path);
        });
}

void PacketsDialog::searchAfter(std::function<ImportSummary(Workspace&)> change)
{
    m_job.start(
        [path = m_workspace, change = std::move(change)](Task& task) {
            Workspace workspace(path, Workspace::Existing, task.stopToken());
            return change(workspace);
        },
        [this](ImportSummary changed) {
            m_request.summary = std::move(changed);
            search();
        });
}

void PacketsDialog::save()
{
    const QString path = askForFileToSave(this, tr("Save these packets"), captureFiles(), tr("packets"));
    if (path.isEmpty())
        return;
    m_job.start(
        [request = m_request, path](Task& task) { return savePackets(request, path, task); },
        [this, path](qint64) { m_notice->setMessage(Notice::Kind::Info, tr("Saved as %1.").arg(path)); });
}

void PacketsDialog::openInWireshark()
{
    // Only this user can read the folder, and it goes when FlowSieve ends.
    static const QTemporaryDir folder;
    const QString path = folder.filePath(QStringLiteral("flow-%1-%2.pcap")
                                             .arg(static_cast<qint64>(m_dataset))
                                             .arg(m_request.rows.lines.front()));
    m_job.start([request = m_request, path](Task& task) { return savePackets(request, path, task); },
                [this, path](qint64) {
                    if (!QProcess::startDetached(wiresharkProgram(), {"-r", path}))
                        m_notice->setMessage(Notice::Kind::Error, tr("Wireshark could not be started."));
                });
}

void PacketsDialog::copyFilter()
{
    const QString filter = m_request.wiresharkFilter().value();
    QGuiApplication::clipboard()->setText(filter);
    m_notice->setMessage(Notice::Kind::Info, tr("Copied: %1").arg(filter));
}

QStringList askForCapturesToAttach(QWidget* parent)
{
    return askForFilesToOpen(parent, PacketsDialog::tr("Choose the captures of this log"), captureFiles());
}

} // namespace flowsieve
