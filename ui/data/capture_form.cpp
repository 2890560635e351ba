#include "ui/data/capture_form.h"

#include "ui/theme/text.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/layouts.h"

#include <QDoubleSpinBox>
#include <QFileInfo>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpressionValidator>

namespace flowsieve {

namespace {

QDoubleSpinBox* timeoutBox(double seconds, const QString& toolTip)
{
    auto* box = new QDoubleSpinBox;
    box->setDecimals(1);
    box->setRange(0.1, CaptureOptions::longestTimeout);
    box->setValue(seconds);
    box->setSuffix(CaptureForm::tr(" s"));
    box->setKeyboardTracking(false);
    box->setToolTip(toolTip);
    return box;
}

} // namespace

CaptureForm::CaptureForm(const Source& source, QWidget* parent)
    : QWidget(parent)
    , m_labelFiles(source.labelFiles)
    , m_rows(new QComboBox)
    , m_idle(timeoutBox(source.capture.idleSeconds, tr("A flow ends after so long without a packet.")))
    , m_active(timeoutBox(source.capture.activeSeconds, tr("A flow is split once it is so old.")))
    , m_ports(new QLineEdit)
    , m_ofFlows(widgetWith(
          rowOf({{labelled(tr("&Idle timeout"), m_idle)}, {labelled(tr("Acti&ve timeout"), m_active)}}, 24)))
    , m_ofPackets(widgetWith(labelled(tr("&SOME/IP ports"), m_ports)))
    , m_labels(new QPushButton)
{
    m_rows->setObjectName("captureRows");
    m_rows->addItems({tr("Flow"), tr("Packet")});
    m_rows->setCurrentIndex(static_cast<int>(source.capture.rows));
    m_rows->setToolTip(tr("Packets suit control networks, where a few connections carry everything."));
    QStringList ports;
    for (const quint16 port : source.capture.someIpPorts)
        ports.append(QString::number(port));
    m_ports->setText(ports.join(u", "));
    m_ports->setPlaceholderText(tr("Found by header"));
    m_ports->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9, ]*"), this));
    m_labels->setObjectName("labelFile");
    m_labels->setAutoDefault(false);
    m_labels->setToolTip(
        tr("Frame numbers and their labels. NAME.labels.csv beside NAME.pcap is used by itself."));
    setLayout(rowOf(
        {{labelled(tr("One row &per"), m_rows)}, {m_ofFlows}, {m_ofPackets}, spareRoom, {m_labels}}, 24));
    layout()->setContentsMargins({});
    showWhatApplies();

    connect(this, &CaptureForm::changed, this, &CaptureForm::showWhatApplies);
    connect(m_rows, &QComboBox::activated, this, &CaptureForm::changed);
    connect(m_idle, &QDoubleSpinBox::valueChanged, this, &CaptureForm::changed);
    connect(m_active, &QDoubleSpinBox::valueChanged, this, &CaptureForm::changed);
    connect(m_ports, &QLineEdit::editingFinished, this, &CaptureForm::changed);
    connect(m_labels, &QPushButton::clicked, this, &CaptureForm::askForLabelFile);
}

void CaptureForm::applyTo(Source& source) const
{
    source.labelFiles = m_labelFiles;
    source.capture = {static_cast<CaptureRows>(m_rows->currentIndex()), m_idle->value(), m_active->value()};
    for (const QString& text : m_ports->text().replace(u',', u' ').split(u' ')) {
        if (const quint16 port = text.toUShort())
            source.capture.someIpPorts.append(port);
    }
}

void CaptureForm::askForLabelFile()
{
    if (!m_labelFiles.isEmpty())
        m_labelFiles.clear();
    else if (const QString path = askForFileToOpen(this, tr("Choose a label file"), {tr("All files (*)")});
             !path.isEmpty())
        m_labelFiles = {path};
    emit changed();
}

void CaptureForm::showWhatApplies()
{
    constexpr int widestName = 200;
    const bool hasFlows = m_rows->currentIndex() == static_cast<int>(CaptureRows::Flows);
    m_ofFlows->setVisible(hasFlows);
    m_ofPackets->setVisible(!hasFlows);
    const QString name =
        fontMetrics().elidedText(QFileInfo(m_labelFiles.value(0)).fileName(), Qt::ElideMiddle, widestName);
    m_labels->setText(m_labelFiles.isEmpty() ? tr("&Label file…")
                                             : tr("Remove %1").arg(withoutMnemonics(name)));
}

} // namespace flowsieve
