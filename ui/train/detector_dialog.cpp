#include "ui/train/detector_dialog.h"

#include "core/detect/registry.h"
#include "ui/theme/labels.h"
#include "ui/widgets/layouts.h"

#include <QComboBox>
#include <QDialogButtonBox>

namespace flowsieve {

namespace {

/// The entry of the join box that follows those of Join.
constexpr int alone = 2;

} // namespace

DetectorDialog::DetectorDialog(QWidget* parent)
    : QDialog(parent)
    , m_join(new QComboBox)
    , m_result(mutedLabel())
    , m_members{makeMemberBoxes(0), makeMemberBoxes(1)}
{
    setWindowTitle(tr("Add a detector"));
    m_join->setAccessibleName(tr("How the two are joined"));
    m_join->addItems({tr("AND: flag what both flag"), tr("OR: flag what either flags"), tr("Alone")});
    m_join->setCurrentIndex(static_cast<int>(Join::Or));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    setLayout(columnOf({{m_members[0].line},
                        {rowOf({{m_join}, spareRoom})},
                        {m_members[1].line},
                        {m_result},
                        spareRoom,
                        {buttons}}));
    layout()->setContentsMargins(dialogMargins);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    for (const QComboBox* box : findChildren<QComboBox*>())
        connect(box, &QComboBox::currentIndexChanged, this, &DetectorDialog::showResult);
    showResult();
}

DetectorDialog::MemberBoxes DetectorDialog::makeMemberBoxes(int scorer)
{
    MemberBoxes boxes{new QComboBox, new QComboBox, new QComboBox};
    boxes.scorer->setAccessibleName(tr("Detector"));
    boxes.space->setAccessibleName(tr("Space"));
    boxes.regime->setAccessibleName(tr("Regime"));
    for (const ScorerKind& kind : scorerKinds())
        boxes.scorer->addItem(Tr::tr(kind.title));
    boxes.space->addItems({tr("on latent vectors"), tr("on raw features")});
    boxes.regime->addItems({tr("from benign rows"), tr("from all rows, labels unseen")});
    boxes.line = widgetWith(rowOf({{boxes.scorer}, {boxes.space}, {boxes.regime}}, 8));

    const auto offerWhatFits = [boxes](int index) {
        const ScorerKind& kind = scorerKinds()[index];
        boxes.space->setCurrentIndex(static_cast<int>(kind.space));
        boxes.space->setEnabled(kind.worksInBothSpaces);
        boxes.regime->setPlaceholderText(tr("from rows and labels"));
        boxes.regime->setCurrentIndex(kind.regime == Regime::Supervised ? -1 : 0);
        boxes.regime->setEnabled(kind.regime != Regime::Supervised);
    };
    boxes.scorer->setCurrentIndex(scorer);
    offerWhatFits(scorer);
    connect(boxes.scorer, &QComboBox::currentIndexChanged, this, offerWhatFits);
    return boxes;
}

Detector DetectorDialog::detector() const
{
    Detector made;
    for (const MemberBoxes& boxes : m_members) {
        const int regime = boxes.regime->currentIndex();
        made.members.push_back({&scorerKinds()[boxes.scorer->currentIndex()],
                                static_cast<Space>(boxes.space->currentIndex()),
                                regime < 0 ? Regime::Supervised : static_cast<Regime>(regime)});
    }
    if (m_join->currentIndex() == alone || made.members[0] == made.members[1])
        made.members.pop_back();
    else
        made.join = static_cast<Join>(m_join->currentIndex());
    return made;
}

void DetectorDialog::showResult()
{
    m_members[1].line->setEnabled(m_join->currentIndex() != alone);
    m_result->setText(tr("It will be called %1.").arg(detector().name()));
}

} // namespace flowsieve
