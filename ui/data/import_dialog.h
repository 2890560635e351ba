// Shows how the start of a file is understood, and lets the user overrule it before all of it is read.
#pragma once

#include "core/ingest/log_reader.h"
#include "ui/jobs/job_runner.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QPlainTextEdit;
class QSpinBox;

namespace flowsieve {

class CaptureForm;
class ChoiceTable;
class Notice;
class NoteList;
class TableView;
class TextTableModel;

class ImportDialog : public QDialog
{
    Q_OBJECT

public:
    explicit ImportDialog(Source source, QWidget* parent = nullptr);

    /// With the user's choices.
    Source source() const;

    void accept() override;

private:
    QLayout* makeOptions();
    QWidget* makeLabels();
    QWidget* makeButtons();
    void refresh();
    void showPreview(Preview seen);
    void showColumns();
    void showLabels();
    void showRows();
    void chooseRole(int column, Role role);
    void chooseLabel(int value, Label label);
    void chooseRules();
    void saveChoices();

    Source m_source;
    QString m_choicesFolder;
    std::optional<Preview> m_preview;

    QLabel* m_summary;
    Notice* m_error;
    NoteList* m_notes;
    ChoiceTable* m_columns;
    ChoiceTable* m_labels;
    TableView* m_rows;
    TextTableModel* m_rowsModel;
    CaptureForm* m_capture;
    Notice* m_offer;
    QPlainTextEdit* m_rules;
    QWidget* m_spelling = nullptr;
    QComboBox* m_dateOrder;
    QComboBox* m_decimalMark;
    QSpinBox* m_perClass;
    QCheckBox* m_remember;
    QPushButton* m_open = nullptr;
    JobRunner m_previewer{this};
};

} // namespace flowsieve
