#include "ui/alerts/note_dialog.h"

#include "core/base/tr.h"
#include "ui/theme/labels.h"
#include "ui/widgets/layouts.h"

#include <QDialog>
#include <QKeyEvent>
#include <QPlainTextEdit>
#include <QPushButton>

namespace flowsieve {

namespace {

class NoteEdit : public QPlainTextEdit
{
public:
    using QPlainTextEdit::QPlainTextEdit;

protected:
    void keyPressEvent(QKeyEvent* event) override
    {
        if (event->matches(QKeySequence::InsertParagraphSeparator))
            event->ignore(); // for the dialog's default button
        else
            QPlainTextEdit::keyPressEvent(event);
    }
};

} // namespace

std::optional<QString> editNote(QWidget* parent, const QString& prompt, const QString& note)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("Note"));
    auto* editor = new NoteEdit(note);
    editor->setAccessibleName(prompt);
    editor->setTabChangesFocus(true);
    editor->moveCursor(QTextCursor::End);
    auto* cancel = new QPushButton(Tr::tr("Cancel"));
    auto* save = new QPushButton(Tr::tr("Save"));
    save->setDefault(true);
    dialog.setLayout(columnOf(
        {{wrappedLabel(prompt)},
         {editor, 1},
         {rowOf({{mutedLabel(Tr::tr("Shift+Enter begins a new line.")), 1}, {cancel}, {save}}, 8)}}));
    dialog.layout()->setContentsMargins(dialogMargins);
    dialog.resize(QSize(40, 18) * dialog.fontMetrics().height());

    QObject::connect(cancel, &QPushButton::clicked, &dialog, &QDialog::reject);
    QObject::connect(save, &QPushButton::clicked, &dialog, &QDialog::accept);
    return dialog.exec() == QDialog::Accepted ? std::optional(editor->toPlainText().trimmed()) : std::nullopt;
}

} // namespace flowsieve
