#include "ui/alerts/allow_dialog.h"

#include "ui/alerts/filter_bar.h"
#include "ui/models/text_table_model.h"
#include "ui/theme/labels.h"
#include "ui/theme/notice.h"
#include "ui/theme/text.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/table_view.h"

#include <QHeaderView>
#include <QPushButton>

namespace flowsieve {

namespace {

qint64 attacksMatching(const QString& rule, const HeldFlows& flows)
{
    qint64 attacks = 0;
    for (Row row = 0; const char matched : flows.matches(Filter::parse(rule)))
        attacks += (*flows.verdicts)[row++].verdict == Verdict::Attack && matched;
    return attacks;
}

} // namespace

AllowDialog::AllowDialog(Casebook& casebook, std::vector<FilterField> fields, const QString& draft,
                         QWidget* parent)
    : QDialog(parent)
    , m_casebook(casebook)
    , m_table(new TableView(tr("Allow rules")))
    , m_rules(new TextTableModel(this))
    , m_draft(new FilterBar)
    , m_reason(new QLineEdit)
    , m_effect(mutedLabel())
    , m_warning(new Notice(this))
    , m_add(new QPushButton(tr("&Add the rule")))
    , m_remove(new QPushButton(themedIcon(Icon::Delete), tr("&Remove")))
{
    setWindowTitle(tr("Allow rules"));
    m_table->setObjectName("rules");
    m_table->setModel(m_rules);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_draft->setPlaceholderText(tr("A new rule, such as: src == 10.0.0.7 and dport == 873"));
    m_draft->setFields(std::move(fields));
    m_draft->setFilter(draft);
    m_warning->setObjectName("ruleWarning");
    m_reason->setObjectName("reason");
    m_reason->setAccessibleName(tr("Reason"));
    m_reason->setPlaceholderText(tr("Why it is known to be good (optional)"));
    m_add->setObjectName("addRule");
    m_add->setDefault(true);
    m_remove->setObjectName("removeRule");
    auto* close = new QPushButton(tr("Close"));

    QLabel* purpose = mutedLabel(tr("Rows that match a rule are hidden from the alerts of every run in this "
                                    "workspace, unless you have marked them as attacks. They keep their "
                                    "scores, and return when the rule is removed."));
    setLayout(columnOf({{purpose},
                        {cardWith({}, m_table), 1},
                        {columnOf({{m_draft}, {m_draft->mistakeLabel()}, {m_effect}}, 4)},
                        {m_warning},
                        {rowOf({{m_reason, 1}, {m_add}}, 8)},
                        {rowOf({{m_remove}, spareRoom, {close}})}}));
    layout()->setContentsMargins(dialogMargins);
    resize(52 * fontMetrics().height(), 30 * fontMetrics().height());
    m_draft->setFocus();

    connect(m_draft, &FilterBar::filterChanged, this, &AllowDialog::showDraft);
    connect(m_draft, &QLineEdit::returnPressed, this, &AllowDialog::add);
    connect(m_add, &QPushButton::clicked, this, &AllowDialog::add);
    connect(m_remove, &QPushButton::clicked, this, &AllowDialog::removeCurrent);
    connect(close, &QPushButton::clicked, this, &QDialog::accept);
    connect(&casebook, &Casebook::filtersChanged, this, &AllowDialog::showRules);
    connect(&casebook, &Casebook::arrived, this, &AllowDialog::showRules);
    showRules();
    showDraft();
}

std::optional<qint64> AllowDialog::alertsHiddenBy(const QString& rule) const
{
    const std::vector<Filter> parsed = parseRules({{rule}});
    return m_casebook.flows() && !parsed.empty() ? m_casebook.flows()->alertsHiddenBy(parsed.front())
                                                 : std::nullopt;
}

void AllowDialog::showRules()
{
    std::vector<TextTableModel::Row> rows;
    for (const KeptFilter& rule : m_casebook.filters(FilterUse::AllowRule)) {
        const std::optional<qint64> hidden = alertsHiddenBy(rule.text);
        rows.push_back({{.text = rule.text, .toolTip = rule.text},
                        {.text = rule.name, .toolTip = rule.name},
                        {hidden ? countText(*hidden) : tr("does not apply"), 0}});
    }
    m_remove->setEnabled(!rows.empty());
    m_rules->setTable({{tr("Rule")}, {tr("Reason")}, {tr("Alerts hidden"), 0}}, std::move(rows));
    m_table->fitColumns();
    m_table->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_table->selectOnly(m_rules->rowCount() - 1);
}

void AllowDialog::showDraft()
{
    const std::optional<qint64> hidden = alertsHiddenBy(m_draft->filter());
    m_effect->setText(hidden ? tr("It would hide %1 of this run's alerts.").arg(countText(*hidden))
                             : QString());
    m_add->setEnabled(!m_draft->filter().isEmpty());
    m_warning->clear();
    if (const qint64 attacks = hidden ? attacksMatching(m_draft->filter(), *m_casebook.flows()) : 0) {
        m_warning->setMessage(Notice::Kind::Warning,
                              tr("It matches %1 of the rows that you marked as attacks. Those stay in view, "
                                 "but new ones like them would be hidden.")
                                  .arg(countText(attacks)));
    }
}

void AllowDialog::add()
{
    m_draft->setFilter(m_draft->text());
    if (!m_draft->filter().isEmpty()) {
        m_casebook.keep(FilterUse::AllowRule, {m_draft->filter(), m_reason->text().trimmed()});
        m_draft->setFilter({});
        m_reason->clear();
    }
    showDraft();
}

void AllowDialog::removeCurrent()
{
    if (const int row = m_table->currentIndex().row(); row >= 0)
        m_casebook.forget(FilterUse::AllowRule, m_casebook.filters(FilterUse::AllowRule)[row].text);
}

} // namespace flowsieve
