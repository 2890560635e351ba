#include "ui/train/detector_picker.h"

#include "core/detect/registry.h"
#include "core/model/settings.h"
#include "ui/theme/labels.h"
#include "ui/theme/text.h"
#include "ui/train/detector_dialog.h"
#include "ui/widgets/layouts.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QPushButton>

#include <algorithm>

namespace flowsieve {

DetectorPicker::DetectorPicker(QWidget* parent)
    : QWidget(parent)
    , m_grid(new QGridLayout)
    , m_added(columnOf({}, 4))
{
    m_grid->setVerticalSpacing(5);
    m_grid->setColumnStretch(0, 1);
    QCheckBox* automatic = makeBox(Settings::automatic().detectors.front());
    automatic->setText(tr("Self-tuning (auto)"));
    m_grid->addWidget(automatic, 0, 0, 1, 3);
    addRegime(Regime::BenignOnly, tr("Benign-only"));
    addRegime(Regime::Supervised, tr("Supervised"));

    auto* add = new QPushButton(tr("Add a pair or variant…"));
    add->setObjectName("addDetector");
    connect(add, &QPushButton::clicked, this, &DetectorPicker::askForAnother);
    setLayout(columnOf({{m_grid}, {m_added}, {rowOf({{add}, spareRoom})}}, 8));
}

void DetectorPicker::addRegime(Regime regime, const QString& caption)
{
    const int row = m_grid->rowCount();
    const QStringList titles{caption, tr("Latent"), tr("Raw")};
    const QStringList helps{
        regime == Regime::Supervised
            ? tr("Learn from labelled attacks too, and may miss new kinds.")
            : tr("Learn from benign rows alone, or from all rows if there are no labels."),
        tr("On the autoencoder's summary of each row."), tr("On the encoded columns themselves.")};
    for (int column = 0; column < titles.size(); ++column) {
        QLabel* label = mutedLabel(titles[column]);
        label->setWordWrap(false);
        label->setToolTip(helps[column]);
        m_grid->addWidget(label, row, column, column == 0 ? Qt::AlignLeft : Qt::AlignHCenter);
    }
    if (regime == Regime::BenignOnly)
        addRow(Detector::parse("ocsvm-gmm"), tr("SVM, then mixture"),
               tr("The two-stage method: flags what both stages flag."), true);
    for (const ScorerKind& kind : scorerKinds()) {
        if (kind.regime == regime)
            addRow({{Member::defaultFor(kind)}}, Tr::tr(kind.title), Tr::tr(kind.help),
                   kind.worksInBothSpaces);
    }
}

void DetectorPicker::addRow(const Detector& detector, const QString& title, const QString& help,
                            bool inBothSpaces)
{
    const int row = m_grid->rowCount();
    QLabel* label = plainLabel(tr("%1 (%2)").arg(title, detector.name()));
    label->setToolTip(plainToolTip(help));
    m_grid->addWidget(label, row, 0);
    for (const Space space : {Space::Latent, Space::Raw}) {
        Detector inSpace = detector;
        for (Member& member : inSpace.members)
            member.space = space;
        if (inBothSpaces || inSpace == detector)
            m_grid->addWidget(makeBox(inSpace), row, 1 + static_cast<int>(space), Qt::AlignHCenter);
    }
}

QCheckBox* DetectorPicker::makeBox(const Detector& detector)
{
    auto* box = new QCheckBox;
    box->setObjectName(detector.name());
    box->setAccessibleName(detector.description());
    box->setToolTip(plainToolTip(tr("%1: %2").arg(detector.name(), detector.description())));
    connect(box, &QCheckBox::clicked, this, &DetectorPicker::edited);
    m_boxes.emplace_back(detector, box);
    return box;
}

QCheckBox* DetectorPicker::boxFor(const Detector& detector)
{
    for (const auto& [known, box] : m_boxes) {
        if (known == detector)
            return box;
    }
    QCheckBox* box = makeBox(detector);
    box->setText(detector.name());
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_added->addWidget(box);
    allowSupervised(m_supervisedAllowed);
    return box;
}

std::vector<Detector> DetectorPicker::detectors() const
{
    std::vector<Detector> ticked;
    for (const auto& [detector, box] : m_boxes) {
        if (box->isChecked() && box->isEnabledTo(this))
            ticked.push_back(detector);
    }
    return ticked;
}

void DetectorPicker::setDetectors(std::span<const Detector> detectors)
{
    for (const auto& [detector, box] : m_boxes)
        box->setChecked(false);
    for (const Detector& detector : detectors)
        boxFor(detector)->setChecked(true);
}

void DetectorPicker::allowSupervised(bool allowed)
{
    m_supervisedAllowed = allowed;
    for (const auto& [detector, box] : m_boxes)
        box->setEnabled(allowed || detector.regime(true) != Regime::Supervised);
}

void DetectorPicker::askForAnother()
{
    DetectorDialog dialog(this);
    if (dialog.exec() == QDialog::Accepted) {
        boxFor(dialog.detector())->setChecked(true);
        emit edited();
    }
}

} // namespace flowsieve
