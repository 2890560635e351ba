// Figures in the user's locale, and text from files made safe to show. A NaN is shown as "n/a".
#pragma once

#include <QString>
#include <QVariant>

namespace flowsieve {

/// 0.985 is "98.5%". Only exactly 0 and 1 are shown as none and all: 0.0001 is "<0.1%".
QString shareText(double share);

/// "98.5 ± 0.3%", or the mean alone if the deviation is NaN.
QString shareText(double mean, double deviation);

/// "1,234,567".
QString countText(qint64 count);

/// `value` to so many significant digits, keeping every digit before the decimal point.
QString numberText(double value, int digits = 4);

/// "40 ms", "2.5 s", "3 min 20 s" or "1 h 5 min".
QString durationText(double seconds);

/// Text from a file as it may be shown: without control characters but the line feed, and with an ellipsis
/// after the `longest` characters.
QString shownText(const QString& text, qsizetype longest = 1000);

/// Rich text that shows shownText() literally, line breaks included.
QString plainToolTip(const QString& text);

/// For a button or a menu, where an ampersand would mark a shortcut. Control characters go too.
QString withoutMnemonics(QString text);

/// Rows for the clipboard. Doubles keep every digit and a NaN is left blank; text that a spreadsheet would
/// run as a formula is led by an apostrophe.
QString tabSeparatedText(const QList<QVariantList>& rows);

} // namespace flowsieve
