#include "ui/data/import_dialog.h"

#include "core/base/error.h"
#include "ui/data/choice_table.h"
#include "ui/data/column_table.h"
#include "ui/models/text_table_model.h"
#include "ui/theme/appearance.h"
#include "ui/theme/card.h"
#include "ui/theme/labels.h"
#include "ui/theme/notice.h"
#include "ui/theme/text.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/note_list.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QPushButton>
#include <QSpinBox>

namespace flowsieve {

namespace {

/// The first entry of such a box stands for no choice.
template <typename Enum>
std::optional<Enum> chosenIn(const QComboBox* box)
{
    return box->currentIndex() > 0 ? std::optional(static_cast<Enum>(box->currentIndex() - 1)) : std::nullopt;
}

template <typename Enum>
void chooseIn(QComboBox* box, std::optional<Enum> value)
{
    box->setCurrentIndex(value ? static_cast<int>(*value) + 1 : 0);
}

} // namespace

ImportDialog::ImportDialog(Source source, QWidget* parent)
    : QDialog(parent)
    , m_source(std::move(source))
    , m_choicesFolder(m_source.choicesFolder)
    , m_summary(mutedLabel(tr("Reading the first rows…")))
    , m_error(new Notice)
    , m_notes(new NoteList)
    , m_columns(new ChoiceTable({tr("Column"), tr("Role"), tr("First values")}))
    , m_labels(new ChoiceTable({tr("Value"), tr("Counts as"), tr("Rows")}))
    , m_rows(new TableView(tr("First rows")))
    , m_rowsModel(new TextTableModel(this))
    , m_dateOrder(new QComboBox)
    , m_decimalMark(new QComboBox)
    , m_perClass(new QSpinBox)
    , m_remember(new QCheckBox(tr("Remember for files with these columns")))
{
    setWindowTitle(tr("Open %1").arg(QFileInfo(m_source.paths.value(0)).fileName()));
    m_columns->setObjectName("columns");
    m_labels->setObjectName("labels");
    m_rows->setModel(m_rowsModel);
    m_remember->setChecked(true);

    Card* columns = cardWith(tr("Columns"), m_columns);
    columns->setSubtitle(tr("Only numbers and categories reach a detector."));
    Card* labels = cardWith(tr("Labels"), m_labels);
    labels->setSubtitle(tr("The values of the column whose role is Label."));
    setLayout(columnOf({{m_summary},
                        {m_error},
                        {m_notes},
                        {rowOf({{columns, 3}, {labels, 2}}), 3},
                        {cardWith(tr("First rows, as they are understood"), m_rows), 2},
                        {makeOptions()},
                        {rowOf({{m_remember}, {makeButtons(), 1}})}}));
    layout()->setContentsMargins(dialogMargins);
    resize(1040, 680);

    connect(m_columns, &ChoiceTable::chosen, this,
            [this](int row, int choice) { chooseRole(row, static_cast<Role>(choice)); });
    connect(m_labels, &ChoiceTable::chosen, this,
            [this](int row, int choice) { chooseLabel(row, static_cast<Label>(choice)); });
    connect(&m_previewer, &JobRunner::failed, this, [this](const QString& message) {
        m_summary->clear();
        m_error->setMessage(Notice::Kind::Error, message);
    });
    refresh();
}

QLayout* ImportDialog::makeOptions()
{
    m_dateOrder->addItems({tr("As the file shows"), tr("Day first"), tr("Month first")});
    m_decimalMark->addItems({tr("As the file shows"), tr("Point"), tr("Comma")});
    for (const QComboBox* box : {m_dateOrder, m_decimalMark}) {
        connect(box, &QComboBox::activated, this, [this] {
            m_source.choices.dateOrder = chosenIn<DateOrder>(m_dateOrder);
            m_source.choices.decimalMark = chosenIn<DecimalMark>(m_decimalMark);
            refresh();
        });
    }
    m_perClass->setRange(0, 1'000'000'000);
    m_perClass->setSingleStep(1000);
    m_perClass->setSpecialValueText(tr("All"));
    m_perClass->setToolTip(tr("Keeps a random draw of at most this many rows of each class."));
    return rowOf({{labelled(tr("&Dates"), m_dateOrder)},
                  {labelled(tr("Decimal &mark"), m_decimalMark)},
                  {labelled(tr("&Rows of each class"), m_perClass)},
                  spareRoom},
                 24);
}

QWidget* ImportDialog::makeButtons()
{
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel);
    m_open = buttons->button(QDialogButtonBox::Open);
    m_open->setObjectName("open");
    setPrimary(m_open);
    const QPushButton* save =
        buttons->addButton(tr("Save for the command line…"), QDialogButtonBox::ActionRole);
    connect(save, &QPushButton::clicked, this, &ImportDialog::saveChoices);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    return buttons;
}

Source ImportDialog::source() const
{
    Source chosen = m_source;
    if (m_perClass->value() > 0)
        chosen.cut.everyClass = m_perClass->value();
    return chosen;
}

void ImportDialog::refresh()
{
    m_open->setEnabled(false);
    m_previewer.start([wanted = m_source](Task& task) { return preview(wanted, task); },
                      [this](Preview seen) { showPreview(std::move(seen)); });
}

void ImportDialog::showPreview(Preview seen)
{
    // From here on the remembered choices are the dialog's own, so that they can be taken back too.
    m_source.choices = seen.choices;
    m_source.choicesFolder.clear();
    m_preview = std::move(seen);

    const ImportSummary& summary = m_preview->summary;
    const QString rows = (m_preview->complete ? tr("%1 rows") : tr("judged by its first %1 rows"))
                             .arg(countText(summary.rows));
    m_summary->setText(tr("%1, %2.").arg(summary.format, rows));
    m_error->clear();
    m_notes->setNotes(summary.notes());
    chooseIn(m_dateOrder, m_source.choices.dateOrder);
    chooseIn(m_decimalMark, m_source.choices.decimalMark);
    showColumns();
    showLabels();
    showRows();
    m_open->setEnabled(true);
}

void ImportDialog::showColumns()
{
    QStringList roles;
    for (std::size_t role = 0; role < roleNames.names.size(); ++role)
        roles.append(roleTitle(static_cast<Role>(role)));
    std::vector<ChoiceTable::Entry> entries;
    for (const Column& column : m_preview->firstRows.columns) {
        QStringList values;
        for (std::size_t row = 0; row < m_preview->firstRows.rowCount(); ++row)
            values.append(column.cell(row));
        values.removeDuplicates();
        values.removeAll(QString());
        entries.push_back(
            {column.field.name, static_cast<int>(column.field.role), values.mid(0, 4).join(u", ")});
    }
    m_columns->setEntries(entries, roles);
}

void ImportDialog::showLabels()
{
    std::vector<ChoiceTable::Entry> entries;
    for (const LabelValue& value : m_preview->labelValues)
        entries.push_back({value.text, static_cast<int>(value.label), countText(value.rows)});
    m_labels->setEntries(entries, {tr("Benign"), tr("Attack"), tr("Unlabelled")});
}

void ImportDialog::showRows()
{
    const Table& table = m_preview->firstRows;
    TextTableModel::Row header;
    std::vector<TextTableModel::Row> rows(table.rowCount());
    for (const Column& column : table.columns) {
        header.push_back({column.field.name});
        for (std::size_t row = 0; row < rows.size(); ++row)
            rows[row].push_back({column.cell(row)});
    }
    m_rowsModel->setTable(std::move(header), std::move(rows));
    m_rows->fitColumns();
}

void ImportDialog::chooseRole(int column, Role role)
{
    ImportChoices& choices = m_source.choices;
    const QString name = m_preview->firstRows.columns[column].field.name;
    choices.roles.remove(name);
    if (role == Role::Label || name == choices.labelColumn) {
        choices.labelColumn = role == Role::Label ? name : QString();
        choices.benignValues = choices.attackValues = choices.unlabelledValues = {};
    }
    if (role != Role::Label)
        choices.roles[name] = role;
    refresh();
}

void ImportDialog::chooseLabel(int value, Label label)
{
    ImportChoices& choices = m_source.choices;
    const std::array lists{&choices.benignValues, &choices.attackValues, &choices.unlabelledValues};
    const QString text = m_preview->labelValues[value].text;
    for (QStringList* list : lists)
        list->removeIf([&](const QString& listed) { return listed.compare(text, Qt::CaseInsensitive) == 0; });
    lists.at(static_cast<std::size_t>(label))->append(text);
    refresh();
}

void ImportDialog::saveChoices()
{
    const QString path = askForFileToSave(this, tr("Save for flowsieve-cli --choices"),
                                          {tr("JSON files (*.json)"), "json"}, tr("choices"));
    try {
        if (!path.isEmpty())
            m_source.choices.save(path);
    } catch (const Error& failure) {
        m_error->setMessage(Notice::Kind::Error, failure.message());
    }
}

void ImportDialog::accept()
{
    try {
        if (m_remember->isChecked())
            rememberChoices(m_choicesFolder, m_preview.value().header, m_source.choices);
        QDialog::accept();
    } catch (const Error& failure) {
        m_error->setMessage(Notice::Kind::Error, failure.message());
    }
}

} // namespace flowsieve
