#include "ui/widgets/note_list.h"

#include "core/base/visible_text.h"
#include "ui/theme/notice.h"
#include "ui/theme/text.h"
#include "ui/widgets/layouts.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QPlainTextEdit>
#include <QPushButton>

namespace flowsieve {

NoteList::NoteList(QWidget* parent)
    : QWidget(parent)
    , m_first(new Notice)
    , m_more(new QPushButton)
{
    setLayout(rowOf({{m_first, 1}, {m_more}}, 8));
    connect(m_more, &QPushButton::clicked, this, &NoteList::showAll);
    hide();
}

void NoteList::setNotes(const QStringList& warnings, const QStringList& facts)
{
    constexpr qsizetype longestShown = 260;
    m_notes = warnings + facts;
    const QString first = m_notes.value(0);
    const bool isCut = first.size() > longestShown;
    m_first->setMessage(warnings.isEmpty() ? Notice::Kind::Info : Notice::Kind::Warning,
                        shownText(first, longestShown));
    m_more->setText(m_notes.size() > 1 ? tr("All %1 notes…").arg(m_notes.size()) : tr("Read on…"));
    m_more->setVisible(m_notes.size() > 1 || isCut);
    setHidden(m_notes.isEmpty());
}

void NoteList::showAll()
{
    QDialog dialog(this);
    dialog.setWindowTitle(tr("Notes"));
    auto* text = new QPlainTextEdit(withoutControls(m_notes.join(u"\n\n")));
    text->setAccessibleName(dialog.windowTitle());
    text->setReadOnly(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    dialog.setLayout(columnOf({{text, 1}, {buttons}}));
    dialog.layout()->setContentsMargins(dialogMargins);
    dialog.resize(680, 380);
    dialog.exec();
}

} // namespace flowsieve
