#include "ui/alerts/retrain_dialog.h"

#include "ui/models/text_table_model.h"
#include "ui/theme/notice.h"
#include "ui/theme/text.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/table_view.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>

namespace flowsieve {

namespace {

TableView* changeTable(const Retraining& retraining)
{
    const auto count = [](qint64 flows) { return TextCell{countText(flows), 0}; };
    const auto rowFor = [&](const QString& name, const FlagChange& change) -> TextTableModel::Row {
        return {{name},
                count(change.flows),
                count(change.before),
                count(change.after),
                count(change.before - change.both),
                count(change.after - change.both)};
    };
    auto* table = new TableView(RetrainDialog::tr("What changes"));
    auto* model = new TextTableModel(table);
    model->setTable({{},
                     {RetrainDialog::tr("Rows"), 0},
                     {RetrainDialog::tr("Flagged now"), 0},
                     {RetrainDialog::tr("Flagged after"), 0},
                     {RetrainDialog::tr("Cleared"), 0},
                     {RetrainDialog::tr("Newly flagged"), 0}},
                    {rowFor(RetrainDialog::tr("All of this run"), retraining.all),
                     rowFor(RetrainDialog::tr("Marked benign"), retraining.benign),
                     rowFor(RetrainDialog::tr("Marked as attacks"), retraining.attacks)});
    table->setObjectName("changes");
    table->setModel(model);
    table->setSelectionMode(QAbstractItemView::NoSelection);
    table->fitColumns();
    table->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    table->setFixedHeight(table->horizontalHeader()->sizeHint().height() + table->verticalHeader()->length());
    return table;
}

} // namespace

RetrainDialog::RetrainDialog(const Retraining& retraining, const QString& suggestedName, QWidget* parent)
    : QDialog(parent)
    , m_name(new QLineEdit(suggestedName))
{
    setWindowTitle(tr("Retrained with your verdicts"));
    m_name->setPlaceholderText(suggestedName);
    const QString basis =
        retraining.basis.isEmpty()
            ? tr("The model's own training data is not in this workspace, so the new one has "
                 "learnt from the rows that this run passed.")
            : tr("The new model has learnt from %1.").arg(retraining.basis);
    const QString changes = tr("Benign rows added: %1. Attacks taken out: %2.")
                                .arg(countText(retraining.benignAdded), countText(retraining.attacksKeptOut));
    auto* warning = new Notice(this);
    if (const qint64 lost = retraining.attacks.before - retraining.attacks.both; lost > 0) {
        warning->setMessage(
            Notice::Kind::Warning,
            tr("It would miss %1 of the rows that you marked as attacks, of which %2 are flagged now.")
                .arg(countText(retraining.attacks.flows - retraining.attacks.after), countText(lost)));
    }

    auto* discard = new QPushButton(tr("Discard"));
    auto* adopt = new QPushButton(tr("&Adopt the model"));
    adopt->setObjectName("adopt");
    adopt->setToolTip(tr("Keep the model in the workspace, and score this data set with it as a new run."));
    adopt->setDefault(true);
    setLayout(columnOf({{wrappedLabel(basis + u' ' + changes)},
                        {cardWith({}, changeTable(retraining))},
                        {warning},
                        spareRoom,
                        {rowOf({{labelled(tr("&Name"), m_name), 1}, {discard}, {adopt}}, 8)}}));
    layout()->setContentsMargins(dialogMargins);
    setMinimumWidth(50 * fontMetrics().height());
    connect(discard, &QPushButton::clicked, this, &QDialog::reject);
    connect(adopt, &QPushButton::clicked, this, &QDialog::accept);
}

QString RetrainDialog::modelName() const
{
    return m_name->text().trimmed().isEmpty() ? m_name->placeholderText() : m_name->text().trimmed();
}

} // namespace flowsieve
