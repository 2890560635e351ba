#include "ui/alerts/filter_row.h"

#include "core/filter/table_fields.h"
#include "core/triage/flow_filters.h"
#include "ui/alerts/allow_dialog.h"
#include "ui/alerts/filter_bar.h"
#include "ui/theme/icons.h"
#include "ui/theme/text.h"
#include "ui/widgets/layouts.h"

#include <QInputDialog>
#include <QMenu>
#include <QPushButton>
#include <QShortcut>

namespace flowsieve {

namespace {

enum FlagChoice { OnlyFlagged, OnlyPassed, FlaggedOrNot };

QString shortened(const QString& text, const QWidget& widget)
{
    const QFontMetrics metrics = widget.fontMetrics();
    return withoutMnemonics(metrics.elidedText(text, Qt::ElideRight, 22 * metrics.height()));
}

} // namespace

FilterRow::FilterRow(Casebook& casebook, QWidget* parent)
    : QWidget(parent)
    , m_casebook(casebook)
    , m_bar(new FilterBar)
    , m_flags(comboBox(tr("Flag"), 9))
    , m_otherCondition(new QPushButton(themedIcon(Icon::Cancel), {}))
    , m_rules(new QPushButton)
    , m_showAllowed(new QAction(tr("&Show allowed traffic too"), this))
{
    m_bar->setObjectName("filter");
    m_flags->setObjectName("flags");
    m_flags->addItems({tr("Flagged"), tr("Passed"), tr("All")});
    m_otherCondition->setObjectName("otherCondition");
    m_otherCondition->setToolTip(tr("Remove this condition."));
    auto* saved = new QPushButton(tr("Saved"));
    saved->setObjectName("savedFilters");
    saved->setMenu(new QMenu(saved));
    m_rules->setMenu(new QMenu(m_rules));
    m_rules->menu()
        ->addAction(tr("&Edit the rules…"), this, [this] { editRules({}); })
        ->setObjectName("editRules");
    m_rules->menu()->addAction(tr("&Allow what the filter matches…"), this, [this] { editRules(filter()); });
    m_rules->menu()->addAction(m_showAllowed);
    m_showAllowed->setCheckable(true);
    setLayout(columnOf({{rowOf({{m_flags}, {m_otherCondition}, {m_bar, 1}, {saved}, {m_rules}}, 8)},
                        {m_bar->mistakeLabel()}},
                       4));
    setOtherCondition({});
    showRuleCount();

    connect(m_bar, &FilterBar::filterChanged, this, &FilterRow::changed);
    connect(m_bar, &QLineEdit::returnPressed, this, &FilterRow::submitted);
    connect(m_flags, &QComboBox::activated, this, &FilterRow::flaggedChosen);
    connect(m_otherCondition, &QPushButton::clicked, this, &FilterRow::otherConditionRemoved);
    connect(m_showAllowed, &QAction::triggered, this, &FilterRow::changed);
    connect(saved->menu(), &QMenu::aboutToShow, this, [this, saved] { listSaved(saved->menu()); });
    connect(&casebook, &Casebook::filtersChanged, this, [this](FilterUse use) {
        showRuleCount();
        if (use == FilterUse::AllowRule)
            emit changed();
    });
    new QShortcut(QKeySequence::Find, this, this, [this] { m_bar->setFocus(Qt::ShortcutFocusReason); });
}

void FilterRow::setFields(const std::vector<FilterField>& fields, bool scored)
{
    m_fields = fields;
    m_bar->setFields(fields);
    m_flags->setVisible(scored);
    m_rules->setVisible(scored);
}

void FilterRow::fitFieldsTo(const Table& flows)
{
    m_fields = asHeldIn(flows, m_fields);
    m_bar->setFields(m_fields);
}

void FilterRow::setFilter(const QString& text)
{
    m_bar->setFilter(text);
}

const QString& FilterRow::filter() const
{
    return m_bar->filter();
}

void FilterRow::setFlagged(std::optional<bool> flagged)
{
    m_flags->setCurrentIndex(!flagged ? FlaggedOrNot : *flagged ? OnlyFlagged : OnlyPassed);
}

std::optional<bool> FilterRow::flagged() const
{
    const int choice = m_flags->currentIndex();
    return choice == FlaggedOrNot ? std::nullopt : std::optional(choice == OnlyFlagged);
}

void FilterRow::setOtherCondition(const QString& text)
{
    m_otherCondition->setText(shortened(text, *this));
    m_otherCondition->setHidden(text.isEmpty());
}

std::vector<Filter> FilterRow::rulesInForce() const
{
    return m_showAllowed->isChecked() ? std::vector<Filter>()
                                      : parseRules(m_casebook.filters(FilterUse::AllowRule));
}

void FilterRow::narrow(const QString& condition)
{
    setFilter(narrowedFilter(filter(), condition));
    emit changed();
}

void FilterRow::editRules(const QString& draft)
{
    auto* dialog = new AllowDialog(m_casebook, m_fields, draft, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void FilterRow::showRuleCount()
{
    const qint64 count = std::ssize(m_casebook.filters(FilterUse::AllowRule));
    m_rules->setText(count > 0 ? tr("Allow rules (%1)").arg(countText(count)) : tr("Allow rules"));
    m_showAllowed->setEnabled(count > 0);
}

void FilterRow::listSaved(QMenu* menu)
{
    menu->clear();
    bool isSaved = false;
    for (const KeptFilter& saved : m_casebook.filters(FilterUse::Saved)) {
        menu->addAction(shortened(saved.name.isEmpty() ? saved.text : saved.name, *this), this,
                        [this, saved] {
                            setFilter(saved.text);
                            emit changed();
                        });
        isSaved |= saved.text == filter();
    }
    menu->addSeparator();
    menu->addAction(tr("&Save this filter…"), this, &FilterRow::askToSave)->setEnabled(!filter().isEmpty());
    if (isSaved)
        menu->addAction(tr("&Forget this filter"), this,
                        [this] { m_casebook.forget(FilterUse::Saved, filter()); });
}

void FilterRow::askToSave()
{
    const QString text = filter();
    bool accepted = false;
    const QString name =
        QInputDialog::getText(this, tr("Save the filter"), tr("Name:"), QLineEdit::Normal, text, &accepted);
    if (accepted)
        m_casebook.keep(FilterUse::Saved, {text, name.trimmed()});
}

} // namespace flowsieve
