#include "ui/results/suspects_dialog.h"

#include "ui/theme/labels.h"
#include "ui/theme/text.h"
#include "ui/widgets/layouts.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QPushButton>

#include <algorithm>

namespace flowsieve {

SuspectsDialog::SuspectsDialog(std::span<const Suspect> suspects, const Settings& settings, QWidget* parent)
    : QDialog(parent)
    , m_settings(settings)
{
    setWindowTitle(tr("Suspect training rows"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* exclude = buttons->addButton(tr("Exclude and train again"), QDialogButtonBox::AcceptRole);
    exclude->setObjectName("exclude");
    exclude->setEnabled(false);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    QBoxLayout* list = columnOf({}, 6);
    for (const Suspect& suspect : suspects) {
        auto* box = new QCheckBox(withoutMnemonics(suspect.description));
        auto* show = new QPushButton(tr("Show"));
        show->setAutoDefault(false);
        QLabel* count = plainLabel(tr("%Ln rows", nullptr, static_cast<int>(suspect.rows)));
        list->addLayout(rowOf({{box, 1}, {count}, {show}}));
        m_filters.emplace_back(box, suspect.filter);
        connect(box, &QCheckBox::toggled, this, [this, exclude] {
            exclude->setEnabled(
                std::ranges::any_of(m_filters, [](const auto& entry) { return entry.first->isChecked(); }));
        });
        connect(show, &QPushButton::clicked, this, [this, filter = suspect.filter] {
            reject();
            emit rowsRequested(filter);
        });
    }
    list->addStretch();

    QString help =
        tr("An attack among the training rows teaches the detector that it is normal. Exclude only what "
           "you find to be one: normal rows that are excluded will be flagged from then on.");
    if (settings.setsBurstsAside() && suspects.front().isBurst)
        help += u' ' + tr("The bursts have been set aside already.");
    setLayout(columnOf({{mutedLabel(help)}, {scrolling(widgetWith(list)), 1}, {buttons}}));
    layout()->setContentsMargins(dialogMargins);
    resize(760, 340);
}

Settings SuspectsDialog::settings() const
{
    QStringList filters{m_settings.excludeIf};
    for (const auto& [box, filter] : m_filters) {
        if (box->isChecked())
            filters.append(filter);
    }
    filters.removeAll(QString());
    Settings changed = m_settings;
    changed.excludeIf = filters.join(u" or ");
    changed.sweep.clear();
    return changed;
}

} // namespace flowsieve
