#include "ui/data/import_dialog.h"

#include "core/base/error.h"
#include "ui/data/capture_form.h"
#include "ui/data/choice_table.h"
#include "ui/data/column_table.h"
#include "ui/models/flow_model.h"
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
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTimer>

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
    , m_capture(new CaptureForm(m_source))
    , m_offer(new Notice)
    , m_rules(new QPlainTextEdit)
    , m_dateOrder(new QComboBox)
    , m_decimalMark(new QComboBox)
    , m_perClass(new QSpinBox)
    , m_remember(new QCheckBox(tr("Remember for files with these columns")))
{
    setWindowTitle(tr("Open %1").arg(QFileInfo(m_source.paths.value(0)).fileName()));
    m_columns->setObjectName("columns");
    m_labels->setObjectName("labels");
    m_rows->setModel(m_rowsModel);
    m_rows->setMinimumHeight(8 * fontMetrics().height());
    m_remember->setChecked(true);

    Card* columns = cardWith(tr("Columns"), m_columns);
    columns->setSubtitle(tr("Only numbers and categories reach a detector."));
    m_capture->hide();
    setLayout(columnOf({{m_summary},
                        {m_capture},
                        {m_offer},
                        {m_error},
                        {m_notes},
                        {rowOf({{columns, 3}, {makeLabels(), 2}}), 3},
                        {cardWith(tr("First rows, as they are understood"), m_rows), 2},
                        {makeOptions()},
                        {rowOf({{m_remember}, {makeButtons(), 1}})}}));
    layout()->setContentsMargins(dialogMargins);
    resize(1040, 680);

    connect(m_columns, &ChoiceTable::chosen, this,
            [this](int row, int choice) { chooseRole(row, static_cast<Role>(choice)); });
    connect(m_labels, &ChoiceTable::chosen, this,
            [this](int row, int choice) { chooseLabel(row, static_cast<Label>(choice)); });
    connect(m_capture, &CaptureForm::changed, this, [this] {
        const CaptureRows before = m_source.capture.rows;
        m_capture->applyTo(m_source);
        if (m_source.capture.rows != before) { // other columns, with choices of their own
            m_source.choices = {};
            m_source.choicesFolder = m_choicesFolder;
        }
        refresh();
    });
    connect(&m_previewer, &JobRunner::failed, this, [this](const QString& message) {
        m_summary->clear();
        m_error->setMessage(Notice::Kind::Error, message);
    });
    refresh();
}

QWidget* ImportDialog::makeLabels()
{
    constexpr int typingPauseMilliseconds = 400;
    m_rules->setObjectName("attackRules");
    m_rules->setTabChangesFocus(true);
    m_rules->setPlaceholderText(tr("One filter on each line, such as\nPing: protocol == icmp"));
    m_rules->setFixedHeight(3 * fontMetrics().lineSpacing() + 8);
    for (const AttackRule& rule : m_source.attackRules)
        m_rules->appendPlainText(rule.text());
    auto* pause = new QTimer(this);
    pause->setSingleShot(true);
    connect(m_rules, &QPlainTextEdit::textChanged, pause, [this, pause] {
        m_previewer.cancel();
        m_open->setEnabled(false);
        pause->start(typingPauseMilliseconds);
    });
    connect(pause, &QTimer::timeout, this, &ImportDialog::refresh);

    QLabel* rulesTitle = mutedLabel(tr("Rows are &attacks if"));
    rulesTitle->setBuddy(m_rules);
    Card* card = cardWith(tr("Labels"), m_labels);
    card->setSubtitle(tr("Optional. With them, a detector can be measured."));
    card->body()->addLayout(columnOf({{rulesTitle}, {m_rules}}, 4));
    return card;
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
    m_spelling = widgetWith(
        rowOf({{labelled(tr("&Dates"), m_dateOrder)}, {labelled(tr("Decimal &mark"), m_decimalMark)}}, 24));
    return rowOf({{m_spelling}, {labelled(tr("&Rows of each class"), m_perClass)}, spareRoom}, 24);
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
    try {
        chooseRules();
    } catch (const Error& mistake) {
        m_previewer.cancel();
        m_error->setMessage(Notice::Kind::Error, mistake.message());
        return;
    }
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
    const QString rows = m_preview->complete ? tr("%Ln rows", nullptr, static_cast<int>(summary.rows))
                                             : tr("judged by its first %1 rows").arg(countText(summary.rows));
    m_summary->setText(tr("%1, %2.").arg(summary.format, rows));
    m_error->clear();
    m_capture->setVisible(summary.capture.has_value());
    m_spelling->setVisible(!summary.capture);
    m_offer->setMessage(Notice::Kind::Warning,
                        m_preview->complete && summary.capture
                                && summary.capture->wantsPacketRows(summary.rows)
                            ? tr("Too few flows to learn from. Choose one row per packet to get %1 rows.")
                                  .arg(countText(summary.capture->packets()))
                            : QString());
    m_notes->setNotes(summary.warnings(), summary.facts());
    chooseIn(m_dateOrder, m_source.choices.dateOrder);
    chooseIn(m_decimalMark, m_source.choices.decimalMark);
    showColumns();
    showLabels();
    showRows();
    m_open->setEnabled(summary.rows > 0);
}

void ImportDialog::showColumns()
{
    QStringList roles;
    for (std::size_t role = 0; role < fileRoleNames.names.size(); ++role)
        roles.append(roleTitle(static_cast<Role>(role)));
    std::vector<ChoiceTable::Entry> entries;
    for (const Column& column : m_preview->firstRows.columns) {
        QStringList values;
        for (std::size_t row = 0; row < m_preview->firstRows.rowCount(); ++row)
            values.append(shownCell(column, row));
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
    // Classes that a label file or a rule gave are only shown.
    const bool hasColumn = !entries.empty();
    for (const ClassCount& count : hasColumn ? std::vector<ClassCount>() : m_preview->summary.classes)
        entries.push_back({count.name, static_cast<int>(count.label), countText(count.rows)});
    m_labels->setEntries(entries, {tr("Benign"), tr("Attack"), tr("Unlabelled")});
    for (int row = 0; row < std::ssize(entries); ++row)
        m_labels->cellWidget(row, 1)->setEnabled(hasColumn);
}

void ImportDialog::showRows()
{
    const Table& table = m_preview->firstRows;
    TextTableModel::Row header;
    std::vector<TextTableModel::Row> rows(table.rowCount());
    for (const Column& column : table.columns) {
        header.push_back({column.field.name});
        for (std::size_t row = 0; row < rows.size(); ++row)
            rows[row].push_back({shownCell(column, row)});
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

void ImportDialog::chooseRules()
{
    m_source.attackRules.clear();
    for (const QString& line : m_rules->toPlainText().split(u'\n')) {
        if (!line.trimmed().isEmpty())
            m_source.attackRules.push_back(AttackRule::parse(line));
    }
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
