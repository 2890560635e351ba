<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<!-- Machine-translated by a language model. No native speaker has reviewed it. -->
<context>
    <name>flowsieve::AlertLists</name>
    <message>
        <source>List</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>Incidents</source>
        <translation>Vorfälle</translation>
    </message>
    <message>
        <source>Flows</source>
        <translation>Flows</translation>
    </message>
    <message>
        <source>Packets (%1)</source>
        <translation>Pakete (%1)</translation>
    </message>
    <message>
        <source>Flows (%1)</source>
        <translation>Flows (%1)</translation>
    </message>
    <message>
        <source>Incidents (%1)</source>
        <translation>Vorfälle (%1)</translation>
    </message>
    <message>
        <source>Open its packets</source>
        <translation>Seine Pakete öffnen</translation>
    </message>
    <message>
        <source>Open its flows</source>
        <translation>Seine Flows öffnen</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>Nur %1</translation>
    </message>
    <message>
        <source>Allow traffic like this…</source>
        <translation>Ausnahme für solchen Verkehr…</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
</context>
<context>
    <name>flowsieve::AlertsPage</name>
    <message>
        <source>Alerts</source>
        <translation>Alarme</translation>
    </message>
    <message>
        <source>Retrain with my verdicts…</source>
        <translation>Mit Urteilen nachtrainieren…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>&amp;Detector</source>
        <translation>De&amp;tektor</translation>
    </message>
    <message>
        <source>One row</source>
        <translation>Eine Zeile</translation>
    </message>
    <message>
        <source>Where %1 disagrees</source>
        <translation>Wo %1 abweicht</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Wird geladen…</translation>
    </message>
    <message>
        <source>%1 of the %2 packets of %3</source>
        <translation>%1 der %2 Pakete von %3</translation>
    </message>
    <message>
        <source>%1 of the %2 flows of %3</source>
        <translation>%1 der %2 Flows von %3</translation>
    </message>
    <message>
        <source>%1 hidden by allow rules</source>
        <translation>%1 durch Ausnahmen verborgen</translation>
    </message>
    <message>
        <source>Trained on %1</source>
        <translation>Trainiert mit %1</translation>
    </message>
    <message>
        <source>%1, retrained</source>
        <translation>%1, nachtrainiert</translation>
    </message>
    <message>
        <source>%1 of the %2 scored packets of %3</source>
        <translation>%1 der %2 bewerteten Pakete von %3</translation>
    </message>
    <message>
        <source>%1 of the %2 scored flows of %3</source>
        <translation>%1 der %2 bewerteten Flows von %3</translation>
    </message>
</context>
<context>
    <name>flowsieve::AllowDialog</name>
    <message>
        <source>Allow rules</source>
        <translation>Ausnahmen</translation>
    </message>
    <message>
        <source>&amp;Add the rule</source>
        <translation>Regel &amp;hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>A new rule, such as: src == 10.0.0.7 and dport == 873</source>
        <translation>Eine neue Regel, etwa: src == 10.0.0.7 and dport == 873</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Why it is known to be good (optional)</source>
        <translation>Warum dies als harmlos bekannt ist (optional)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Rows that match a rule are hidden from the alerts of every run in this workspace, unless you have marked them as attacks. They keep their scores, and return when the rule is removed.</source>
        <translation>Zeilen, die zu einer Regel passen, werden in den Alarmen aller Läufe dieses Arbeitsbereichs verborgen, sofern Sie sie nicht als Angriffe markiert haben. Sie behalten ihre Scores und kehren zurück, wenn die Regel entfernt wird.</translation>
    </message>
    <message>
        <source>does not apply</source>
        <translation>nicht anwendbar</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Alerts hidden</source>
        <translation>Verborgene Alarme</translation>
    </message>
    <message>
        <source>It would hide %1 of this run&apos;s alerts.</source>
        <translation>Sie würde %1 der Alarme dieses Laufs verbergen.</translation>
    </message>
    <message>
        <source>It matches %1 of the rows that you marked as attacks. Those stay in view, but new ones like them would be hidden.</source>
        <translation>Sie passt zu %1 der Zeilen, die Sie als Angriffe markiert haben. Diese bleiben sichtbar, aber neue dieser Art würden verborgen.</translation>
    </message>
</context>
<context>
    <name>flowsieve::BarList</name>
    <message>
        <source>Bar list</source>
        <translation>Balkenliste</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Detail</translation>
    </message>
</context>
<context>
    <name>flowsieve::BreakdownCard</name>
    <message>
        <source>Breakdown</source>
        <translation>Aufschlüsselung</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Kennzahl</translation>
    </message>
    <message>
        <source>Group by</source>
        <translation>Gruppieren nach</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>nach %1</translation>
    </message>
    <message>
        <source>class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>file</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>(empty)</source>
        <translation>(leer)</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>The %1 largest groups.</source>
        <translation>Die %1 größten Gruppen.</translation>
    </message>
</context>
<context>
    <name>flowsieve::BudgetCard</name>
    <message>
        <source>False-alarm budget</source>
        <translation>Fehlalarm-Budget</translation>
    </message>
    <message>
        <source>The share of normal traffic that may be flagged, such as 0.01 or 1%.</source>
        <translation>Der Anteil des normalen Verkehrs, der gemeldet werden darf, etwa 0,01 oder 1&#xa0;%.</translation>
    </message>
    <message>
        <source>%1% of normal traffic may be flagged: on this data, about %2 an hour.</source>
        <translation>%1&#xa0;% des normalen Verkehrs dürfen gemeldet werden: bei diesen Daten etwa %2 je Stunde.</translation>
    </message>
    <message>
        <source>%1% of normal traffic may be flagged.</source>
        <translation>%1&#xa0;% des normalen Verkehrs dürfen gemeldet werden.</translation>
    </message>
</context>
<context>
    <name>flowsieve::CaptureForm</name>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>A flow ends after so long without a packet.</source>
        <translation>Ein Flow endet nach so langer Zeit ohne Paket.</translation>
    </message>
    <message>
        <source>A flow is split once it is so old.</source>
        <translation>Ein Flow wird geteilt, sobald er so alt ist.</translation>
    </message>
    <message>
        <source>&amp;Idle timeout</source>
        <translation>&amp;Ruhelimit</translation>
    </message>
    <message>
        <source>Acti&amp;ve timeout</source>
        <translation>Da&amp;uerlimit</translation>
    </message>
    <message>
        <source>&amp;SOME/IP ports</source>
        <translation>&amp;SOME/IP-Ports</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>Flow</translation>
    </message>
    <message>
        <source>Packet</source>
        <translation>Paket</translation>
    </message>
    <message>
        <source>Packets suit control networks, where a few connections carry everything.</source>
        <translation>Pakete eignen sich für Steuerungsnetze, in denen wenige Verbindungen alles tragen.</translation>
    </message>
    <message>
        <source>Found by header</source>
        <translation>Am Header erkannt</translation>
    </message>
    <message>
        <source>Frame numbers and their labels. NAME.labels.csv beside NAME.pcap is used by itself.</source>
        <translation>Frame-Nummern und ihre Labels. NAME.labels.csv neben NAME.pcap wird von selbst verwendet.</translation>
    </message>
    <message>
        <source>One row &amp;per</source>
        <translation>Eine Zeile &amp;je</translation>
    </message>
    <message>
        <source>Choose a label file</source>
        <translation>Labeldatei wählen</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>&amp;Label file…</source>
        <translation>&amp;Labeldatei…</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
</context>
<context>
    <name>flowsieve::Casebook</name>
    <message>
        <source>The verdict or note was not saved, and has been taken back.</source>
        <translation>Das Urteil oder die Notiz wurde nicht gespeichert und ist zurückgenommen.</translation>
    </message>
</context>
<context>
    <name>flowsieve::Chart</name>
    <message>
        <source>Nothing to show yet.</source>
        <translation>Noch nichts zu zeigen.</translation>
    </message>
    <message>
        <source>The chart is too large for a PNG image. Save it as SVG.</source>
        <translation>Das Diagramm ist für ein PNG-Bild zu groß. Speichern Sie es als SVG.</translation>
    </message>
    <message>
        <source>Save as &amp;PNG…</source>
        <translation>Als &amp;PNG speichern…</translation>
    </message>
    <message>
        <source>PNG images (*.png)</source>
        <translation>PNG-Bilder (*.png)</translation>
    </message>
    <message>
        <source>Save as &amp;SVG…</source>
        <translation>Als &amp;SVG speichern…</translation>
    </message>
    <message>
        <source>SVG drawings (*.svg)</source>
        <translation>SVG-Zeichnungen (*.svg)</translation>
    </message>
    <message>
        <source>Copy &amp;image</source>
        <translation>&amp;Bild kopieren</translation>
    </message>
    <message>
        <source>Copy &amp;data as text</source>
        <translation>&amp;Daten als Text kopieren</translation>
    </message>
    <message>
        <source>Save chart</source>
        <translation>Diagramm speichern</translation>
    </message>
    <message>
        <source>The chart was not saved</source>
        <translation>Das Diagramm wurde nicht gespeichert</translation>
    </message>
</context>
<context>
    <name>flowsieve::ColumnTable</name>
    <message>
        <source>%1 distinct</source>
        <translation>%1 verschiedene</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Gives the label away</source>
        <translation>Verrät das Label</translation>
    </message>
    <message>
        <source>A rule on this column alone is %1 right, counting benign rows and attacks equally.</source>
        <translation>Eine Regel allein auf dieser Spalte liegt zu %1 richtig, wenn gutartige Zeilen und Angriffe gleich zählen.</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>Konstant</translation>
    </message>
    <message>
        <source>%1 empty</source>
        <translation>%1 leer</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Kategorie</translation>
    </message>
    <message>
        <source>Identifier</source>
        <translation>Kennung</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Label</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Ignored</source>
        <translation>Ignoriert</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>Kontext</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Only numbers and categories reach a detector.</source>
        <translation>Nur Zahlen und Kategorien erreichen einen Detektor.</translation>
    </message>
    <message>
        <source>Distribution</source>
        <translation>Verteilung</translation>
    </message>
    <message>
        <source>Benign rows in blue and attacks in orange. Numbers are on a logarithmic scale, and text is by frequency.</source>
        <translation>Gutartige Zeilen in Blau, Angriffe in Orange. Zahlen stehen auf logarithmischer Skala, Text nach Häufigkeit.</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Bemerkung</translation>
    </message>
</context>
<context>
    <name>flowsieve::Commands</name>
    <message>
        <source>Flow logs and captures (*)</source>
        <translation>Flow-Logs und Mitschnitte (*)</translation>
    </message>
    <message>
        <source>Workspaces (*.flowsieve);;All files (*)</source>
        <translation>Arbeitsbereiche (*.flowsieve);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Models (*.model);;All files (*)</source>
        <translation>Modelle (*.model);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Open flow logs or captures</source>
        <translation>Flow-Logs oder Mitschnitte öffnen</translation>
    </message>
    <message>
        <source>Open a folder of flow logs or captures</source>
        <translation>Ordner mit Flow-Logs oder Mitschnitten öffnen</translation>
    </message>
    <message>
        <source>Where is %1 now?</source>
        <translation>Wo ist %1 jetzt?</translation>
    </message>
    <message>
        <source>Open a workspace</source>
        <translation>Arbeitsbereich öffnen</translation>
    </message>
    <message>
        <source>Something is still running in this workspace. Wait for it, or cancel it.</source>
        <translation>In diesem Arbeitsbereich läuft noch etwas. Warten Sie darauf oder brechen Sie es ab.</translation>
    </message>
    <message>
        <source>Save the workspace as</source>
        <translation>Arbeitsbereich speichern unter</translation>
    </message>
    <message>
        <source>workspace</source>
        <translation>arbeitsbereich</translation>
    </message>
    <message>
        <source>Save a model of %1</source>
        <translation>Modell von %1 speichern</translation>
    </message>
    <message>
        <source>Export these rows</source>
        <translation>Diese Zeilen exportieren</translation>
    </message>
    <message>
        <source>CSV files (*.csv);;JSON Lines for a SIEM (*.jsonl)</source>
        <translation>CSV-Dateien (*.csv);;JSON Lines für ein SIEM (*.jsonl)</translation>
    </message>
    <message>
        <source>flows</source>
        <translation>flows</translation>
    </message>
    <message>
        <source>A report is about a run. Train a detector, or score files with a model, first.</source>
        <translation>Ein Bericht handelt von einem Lauf. Trainieren Sie zuerst einen Detektor, oder bewerten Sie Dateien mit einem Modell.</translation>
    </message>
    <message>
        <source>Save a report</source>
        <translation>Bericht speichern</translation>
    </message>
    <message>
        <source>report</source>
        <translation>bericht</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Delete %1 from the workspace, with every run that used it? The file that it was read from stays.</source>
        <translation>%1 samt allen Läufen, die ihn verwendet haben, aus dem Arbeitsbereich löschen? Die Datei, aus der der Datensatz gelesen wurde, bleibt erhalten.</translation>
    </message>
    <message>
        <source>Delete %1 and its scores?</source>
        <translation>%1 samt Scores löschen?</translation>
    </message>
    <message>
        <source>Rename the run</source>
        <translation>Lauf umbenennen</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Name:</translation>
    </message>
    <message>
        <source>Choose the traffic to score</source>
        <translation>Zu bewertenden Verkehr wählen</translation>
    </message>
    <message>
        <source>%1 (%2, %3)</source>
        <translation>%1 (%2, %3)</translation>
    </message>
    <message>
        <source>A model file…</source>
        <translation>Eine Modelldatei…</translation>
    </message>
    <message>
        <source>Choose a model</source>
        <translation>Modell wählen</translation>
    </message>
    <message>
        <source>packets</source>
        <translation>pakete</translation>
    </message>
    <message>
        <source>The last workspace, %1, is no longer there, so this is another one. If it was moved, open it from its new place.</source>
        <translation>Der letzte Arbeitsbereich, %1, ist nicht mehr da; dies ist ein anderer. Wurde er verschoben, öffnen Sie ihn an seinem neuen Ort.</translation>
    </message>
</context>
<context>
    <name>flowsieve::ComparePage</name>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Measures</source>
        <translation>Kennzahlen</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>Kurven</translation>
    </message>
    <message>
        <source>Attack classes</source>
        <translation>Angriffsklassen</translation>
    </message>
    <message>
        <source>Confusion</source>
        <translation>Konfusion</translation>
    </message>
    <message>
        <source>Disagreements</source>
        <translation>Abweichungen</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Messreihe</translation>
    </message>
    <message>
        <source>Latent space</source>
        <translation>Latenter Raum</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Compare with other runs</source>
        <translation>Mit anderen Läufen vergleichen</translation>
    </message>
    <message>
        <source>%1 · %2 · %3 rows tested</source>
        <translation>%1 · %2 · %3 Zeilen getestet</translation>
    </message>
    <message>
        <source>Train another run…</source>
        <translation>Weiteren Lauf trainieren…</translation>
    </message>
</context>
<context>
    <name>flowsieve::ConfusionMatrix</name>
    <message>
        <source>Confusion matrix</source>
        <translation>Konfusionsmatrix</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>Gemeldet</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Durchgelassen</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Angriff</translation>
    </message>
    <message>
        <source>Benign</source>
        <translation>Gutartig</translation>
    </message>
    <message>
        <source>%1: %2 of %3 (%4)</source>
        <translation>%1: %2 von %3 (%4)</translation>
    </message>
    <message>
        <source>Caught</source>
        <translation>Erkannt</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Verpasst</translation>
    </message>
    <message>
        <source>False alarms</source>
        <translation>Fehlalarme</translation>
    </message>
    <message>
        <source>Correctly passed</source>
        <translation>Richtig durchgelassen</translation>
    </message>
    <message>
        <source>no attacks</source>
        <translation>keine Angriffe</translation>
    </message>
    <message>
        <source>no benign rows</source>
        <translation>keine gutartigen Zeilen</translation>
    </message>
    <message>
        <source>%1 of attacks</source>
        <translation>%1 der Angriffe</translation>
    </message>
    <message>
        <source>%1 of benign</source>
        <translation>%1 der gutartigen</translation>
    </message>
</context>
<context>
    <name>flowsieve::DataPage</name>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Benign</source>
        <translation>Gutartig</translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation>Angriffe</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Merkmale</translation>
    </message>
    <message>
        <source>Skipped rows</source>
        <translation>Übersprungene Zeilen</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>No labels. Training treats all rows as mostly normal, and flags the strangest.</source>
        <translation>Keine Labels. Das Training hält alle Zeilen für überwiegend normal und meldet die auffälligsten.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Change roles…</source>
        <translation>Rollen ändern…</translation>
    </message>
    <message>
        <source>Attach captures…</source>
        <translation>Mitschnitte verknüpfen…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen…</translation>
    </message>
    <message>
        <source>Next: train</source>
        <translation>Weiter: Training</translation>
    </message>
    <message>
        <source>Read the same files again with other roles, labels or fewer rows, as a new data set.</source>
        <translation>Dieselben Dateien mit anderen Rollen, Labels oder weniger Zeilen als neuen Datensatz einlesen.</translation>
    </message>
    <message>
        <source>With the captures of the same time, each row of this log leads to its packets.</source>
        <translation>Mit den Mitschnitten derselben Zeit führt jede Zeile dieses Logs zu ihren Paketen.</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>n/a</source>
        <translation>k. A.</translation>
    </message>
    <message>
        <source>no labels</source>
        <translation>keine Labels</translation>
    </message>
    <message>
        <source>drawn from %1</source>
        <translation>gezogen aus %1</translation>
    </message>
    <message>
        <source>from %1 packets</source>
        <translation>aus %1 Paketen</translation>
    </message>
    <message numerus="yes">
        <source>from %Ln files</source>
        <translation>
            <numerusform>aus einer Datei</numerusform>
            <numerusform>aus %Ln Dateien</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 inputs once encoded</source>
        <translation>%1 Eingänge nach Kodierung</translation>
    </message>
    <message>
        <source>every row was read</source>
        <translation>jede Zeile wurde gelesen</translation>
    </message>
    <message>
        <source>see the notes</source>
        <translation>siehe Hinweise</translation>
    </message>
    <message>
        <source>Unlabelled</source>
        <translation>Ohne Label</translation>
    </message>
</context>
<context>
    <name>flowsieve::DetectorDialog</name>
    <message>
        <source>Add a detector</source>
        <translation>Detektor hinzufügen</translation>
    </message>
    <message>
        <source>AND: flag what both flag</source>
        <translation>UND: melden, was beide melden</translation>
    </message>
    <message>
        <source>OR: flag what either flags</source>
        <translation>ODER: melden, was einer meldet</translation>
    </message>
    <message>
        <source>Alone</source>
        <translation>Allein</translation>
    </message>
    <message>
        <source>on latent vectors</source>
        <translation>auf latenten Vektoren</translation>
    </message>
    <message>
        <source>on raw features</source>
        <translation>auf Rohmerkmalen</translation>
    </message>
    <message>
        <source>from benign rows</source>
        <translation>aus gutartigen Zeilen</translation>
    </message>
    <message>
        <source>from all rows, labels unseen</source>
        <translation>aus allen Zeilen, ohne Labels</translation>
    </message>
    <message>
        <source>from rows and labels</source>
        <translation>aus Zeilen und Labels</translation>
    </message>
    <message>
        <source>It will be called %1.</source>
        <translation>Er wird %1 heißen.</translation>
    </message>
    <message>
        <source>How the two are joined</source>
        <translation>Wie die beiden verknüpft werden</translation>
    </message>
    <message>
        <source>Detector</source>
        <translation>Detektor</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Merkmalsraum</translation>
    </message>
    <message>
        <source>Regime</source>
        <translation>Lernart</translation>
    </message>
</context>
<context>
    <name>flowsieve::DetectorPicker</name>
    <message>
        <source>Self-tuning (auto)</source>
        <translation>Selbsteinstellend (auto)</translation>
    </message>
    <message>
        <source>Benign-only</source>
        <translation>Nur gutartig</translation>
    </message>
    <message>
        <source>Supervised</source>
        <translation>Überwacht</translation>
    </message>
    <message>
        <source>Add a pair or variant…</source>
        <translation>Paar oder Variante hinzufügen…</translation>
    </message>
    <message>
        <source>Latent</source>
        <translation>Latent</translation>
    </message>
    <message>
        <source>Raw</source>
        <translation>Roh</translation>
    </message>
    <message>
        <source>Learn from labelled attacks too, and may miss new kinds.</source>
        <translation>Lernen auch aus gelabelten Angriffen und können neue Arten verpassen.</translation>
    </message>
    <message>
        <source>Learn from benign rows alone, or from all rows if there are no labels.</source>
        <translation>Lernen allein aus gutartigen Zeilen, ohne Labels aus allen Zeilen.</translation>
    </message>
    <message>
        <source>On the autoencoder&apos;s summary of each row.</source>
        <translation>Auf der Zusammenfassung jeder Zeile durch den Autoencoder.</translation>
    </message>
    <message>
        <source>On the encoded columns themselves.</source>
        <translation>Auf den kodierten Spalten selbst.</translation>
    </message>
    <message>
        <source>SVM, then mixture</source>
        <translation>SVM, dann Mischung</translation>
    </message>
    <message>
        <source>The two-stage method: flags what both stages flag.</source>
        <translation>Das zweistufige Verfahren: meldet, was beide Stufen melden.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>flowsieve::FilterBar</name>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Filter, such as: src in 10.0.0.0/8 and dport == 22 and verdict == none</source>
        <translation>Filter, etwa: src in 10.0.0.0/8 and dport == 22 and verdict == none</translation>
    </message>
</context>
<context>
    <name>flowsieve::FilterRow</name>
    <message>
        <source>Flag</source>
        <translation>Meldung</translation>
    </message>
    <message>
        <source>&amp;Show allowed traffic too</source>
        <translation>Auch Ausnahmen an&amp;zeigen</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>Gemeldet</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Durchgelassen</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Remove this condition.</source>
        <translation>Diese Bedingung entfernen.</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>&amp;Edit the rules…</source>
        <translation>Regeln &amp;bearbeiten…</translation>
    </message>
    <message>
        <source>&amp;Allow what the filter matches…</source>
        <translation>Filter als &amp;Ausnahme übernehmen…</translation>
    </message>
    <message>
        <source>Allow rules (%1)</source>
        <translation>Ausnahmen (%1)</translation>
    </message>
    <message>
        <source>Allow rules</source>
        <translation>Ausnahmen</translation>
    </message>
    <message>
        <source>&amp;Save this filter…</source>
        <translation>Diesen Filter &amp;speichern…</translation>
    </message>
    <message>
        <source>&amp;Forget this filter</source>
        <translation>Diesen Filter &amp;vergessen</translation>
    </message>
    <message>
        <source>Save the filter</source>
        <translation>Filter speichern</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Name:</translation>
    </message>
</context>
<context>
    <name>flowsieve::FlowDetails</name>
    <message>
        <source>port %1</source>
        <translation>Port %1</translation>
    </message>
    <message>
        <source>%1, frame %2</source>
        <translation>%1, Frame %2</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, Zeile %2</translation>
    </message>
    <message>
        <source>Packets…</source>
        <translation>Pakete…</translation>
    </message>
    <message>
        <source>The chosen row</source>
        <translation>Die gewählte Zeile</translation>
    </message>
    <message>
        <source>Packet</source>
        <translation>Paket</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>Flow</translation>
    </message>
    <message>
        <source>Choose a row to see all of it.</source>
        <translation>Wählen Sie eine Zeile, um sie ganz zu sehen.</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>Notiz: %1</translation>
    </message>
    <message>
        <source>%1 → %2
%3</source>
        <translation>%1 → %2
%3</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>%1, flagged</source>
        <translation>%1, gemeldet</translation>
    </message>
    <message>
        <source>%1, passed</source>
        <translation>%1, durchgelassen</translation>
    </message>
    <message>
        <source>Strangest of %1 packets</source>
        <translation>Auffälligstes von %1 Paketen</translation>
    </message>
    <message>
        <source>Strangest of %1 flows</source>
        <translation>Auffälligster von %1 Flows</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>This packet</source>
        <translation>Dieses Paket</translation>
    </message>
    <message>
        <source>This flow</source>
        <translation>Dieser Flow</translation>
    </message>
    <message>
        <source>Benign %1</source>
        <translation>Gutartig %1</translation>
    </message>
    <message>
        <source>One of the most similar benign rows in the training data: %1. Values that are the same as this row&apos;s are dimmed.</source>
        <translation>Eine der ähnlichsten gutartigen Zeilen der Trainingsdaten: %1. Werte, die denen dieser Zeile gleichen, sind abgeblendet.</translation>
    </message>
</context>
<context>
    <name>flowsieve::FlowModel</name>
    <message>
        <source>Frame</source>
        <translation>Frame</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
</context>
<context>
    <name>flowsieve::GroupedBars</name>
    <message>
        <source>Bar chart</source>
        <translation>Balkendiagramm</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>Reihe</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Abweichung</translation>
    </message>
</context>
<context>
    <name>flowsieve::HeatMap</name>
    <message>
        <source>Heat map</source>
        <translation>Heatmap</translation>
    </message>
</context>
<context>
    <name>flowsieve::ImportDialog</name>
    <message>
        <source>Reading the first rows…</source>
        <translation>Die ersten Zeilen werden gelesen…</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>First values</source>
        <translation>Erste Werte</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Counts as</source>
        <translation>Gilt als</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>First rows</source>
        <translation>Erste Zeilen</translation>
    </message>
    <message>
        <source>Remember for files with these columns</source>
        <translation>Für Dateien mit diesen Spalten merken</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>%1 öffnen</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Only numbers and categories reach a detector.</source>
        <translation>Nur Zahlen und Kategorien erreichen einen Detektor.</translation>
    </message>
    <message>
        <source>First rows, as they are understood</source>
        <translation>Erste Zeilen, wie sie verstanden werden</translation>
    </message>
    <message>
        <source>One filter on each line, such as
Ping: protocol == icmp</source>
        <translation>Ein Filter je Zeile, etwa
Ping: protocol == icmp</translation>
    </message>
    <message>
        <source>Rows are &amp;attacks if</source>
        <translation>Zeilen sind &amp;Angriffe, wenn</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Labels</translation>
    </message>
    <message>
        <source>As the file shows</source>
        <translation>Laut Datei</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>Tag zuerst</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>Monat zuerst</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Komma</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Keeps a random draw of at most this many rows of each class.</source>
        <translation>Behält zufällig höchstens so viele Zeilen jeder Klasse.</translation>
    </message>
    <message>
        <source>&amp;Dates</source>
        <translation>&amp;Datum</translation>
    </message>
    <message>
        <source>Decimal &amp;mark</source>
        <translation>Dezi&amp;malzeichen</translation>
    </message>
    <message>
        <source>&amp;Rows of each class</source>
        <translation>&amp;Zeilen je Klasse</translation>
    </message>
    <message>
        <source>Save for the command line…</source>
        <translation>Für die Befehlszeile speichern…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln rows</source>
        <translation>
            <numerusform>%Ln Zeile</numerusform>
            <numerusform>%Ln Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>judged by its first %1 rows</source>
        <translation>beurteilt nach den ersten %1 Zeilen</translation>
    </message>
    <message>
        <source>%1, %2.</source>
        <translation>%1, %2.</translation>
    </message>
    <message>
        <source>Too few flows to learn from. Choose one row per packet to get %1 rows.</source>
        <translation>Zu wenige Flows zum Lernen. Eine Zeile je Paket ergibt %1 Zeilen.</translation>
    </message>
    <message>
        <source>Benign</source>
        <translation>Gutartig</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Angriff</translation>
    </message>
    <message>
        <source>Unlabelled</source>
        <translation>Ohne Label</translation>
    </message>
    <message>
        <source>Save for flowsieve-cli --choices</source>
        <translation>Für flowsieve-cli --choices speichern</translation>
    </message>
    <message>
        <source>JSON files (*.json)</source>
        <translation>JSON-Dateien (*.json)</translation>
    </message>
    <message>
        <source>choices</source>
        <translation>auswahl</translation>
    </message>
    <message>
        <source>Optional. With them, a detector can be measured.</source>
        <translation>Optional. Mit ihnen lässt sich ein Detektor messen.</translation>
    </message>
</context>
<context>
    <name>flowsieve::IncidentModel</name>
    <message>
        <source>%1 days</source>
        <translation>%1 Tage</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Gemischt</translation>
    </message>
    <message>
        <source>#</source>
        <translation>#</translation>
    </message>
    <message>
        <source>The rank, by strangeness and size.</source>
        <translation>Der Rang, nach Auffälligkeit und Größe.</translation>
    </message>
    <message>
        <source>Incident</source>
        <translation>Vorfall</translation>
    </message>
    <message>
        <source>Alerts</source>
        <translation>Alarme</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>The score of its strangest alert.</source>
        <translation>Der Score seines auffälligsten Alarms.</translation>
    </message>
    <message>
        <source>Began, UTC</source>
        <translation>Beginn, UTC</translation>
    </message>
    <message>
        <source>Lasted</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
</context>
<context>
    <name>flowsieve::IncidentTable</name>
    <message>
        <source>Incidents</source>
        <translation>Vorfälle</translation>
    </message>
</context>
<context>
    <name>flowsieve::JobBar</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>flowsieve::Jobs</name>
    <message>
        <source>Opening %1</source>
        <translation>%1 wird geöffnet</translation>
    </message>
    <message>
        <source>Looking at %1</source>
        <translation>%1 wird untersucht</translation>
    </message>
    <message>
        <source>Making sample traffic</source>
        <translation>Beispielverkehr wird erzeugt</translation>
    </message>
    <message>
        <source>Another run is being trained. Wait for it, or cancel it.</source>
        <translation>Ein anderer Lauf wird gerade trainiert. Warten Sie darauf oder brechen Sie ihn ab.</translation>
    </message>
    <message>
        <source>Training on %1</source>
        <translation>Training mit %1</translation>
    </message>
    <message>
        <source>The model was trained on %1 rows and saved as %2.</source>
        <translation>Das Modell wurde mit %1 Zeilen trainiert und als %2 gespeichert.</translation>
    </message>
    <message>
        <source>Its threshold is moved as far as you dragged it. The model is a new fit, so its rates can differ from those shown.</source>
        <translation>Seine Schwelle ist so weit verschoben, wie Sie sie gezogen haben. Das Modell ist neu angepasst, daher können seine Quoten von den gezeigten abweichen.</translation>
    </message>
    <message>
        <source>Scoring %1</source>
        <translation>%1 wird bewertet</translation>
    </message>
    <message>
        <source>Retraining with your verdicts</source>
        <translation>Nachtraining mit Ihren Urteilen</translation>
    </message>
    <message>
        <source>Attaching captures</source>
        <translation>Mitschnitte werden verknüpft</translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln rows to %1.</source>
        <translation>
            <numerusform>Eine Zeile nach %1 exportiert.</numerusform>
            <numerusform>%Ln Zeilen nach %1 exportiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>The report was saved as %1.</source>
        <translation>Der Bericht wurde als %1 gespeichert.</translation>
    </message>
    <message>
        <source>Deleting</source>
        <translation>Wird gelöscht</translation>
    </message>
    <message>
        <source>Saving the workspace</source>
        <translation>Arbeitsbereich wird gespeichert</translation>
    </message>
    <message>
        <source>The workspace is now %1. Every change is saved as you go.</source>
        <translation>Der Arbeitsbereich ist jetzt %1. Jede Änderung wird laufend gespeichert.</translation>
    </message>
    <message>
        <source>Cancelled: %1. What was finished by then has been kept.</source>
        <translation>Abgebrochen: %1. Was bis dahin fertig war, bleibt erhalten.</translation>
    </message>
    <message>
        <source>Cancelled: %1. Nothing of it was kept.</source>
        <translation>Abgebrochen: %1. Nichts davon wurde behalten.</translation>
    </message>
    <message>
        <source>The captures are attached. Each row of this log now leads to its packets.</source>
        <translation>Die Mitschnitte sind verknüpft. Jede Zeile dieses Logs führt nun zu ihren Paketen.</translation>
    </message>
    <message>
        <source>Exporting to %1</source>
        <translation>Export nach %1</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>%1 wird gespeichert</translation>
    </message>
    <message>
        <source>The model of this run was saved as %1, with its threshold where you dragged it.</source>
        <translation>Das Modell dieses Laufs wurde als %1 gespeichert, mit der Schwelle dort, wohin Sie sie gezogen haben.</translation>
    </message>
    <message>
        <source>The model of this run was saved as %1.</source>
        <translation>Das Modell dieses Laufs wurde als %1 gespeichert.</translation>
    </message>
    <message>
        <source>Training the model</source>
        <translation>Modell wird trainiert</translation>
    </message>
    <message>
        <source>The model is adopted. To use it with flowsieve-cli score, write it to a file with “Save model” on the Results page.</source>
        <translation>Das Modell ist übernommen. Um es mit flowsieve-cli score zu verwenden, schreiben Sie es auf der Seite Ergebnisse mit „Modell speichern“ in eine Datei.</translation>
    </message>
</context>
<context>
    <name>flowsieve::Leaderboard</name>
    <message>
        <source>%1, optimistic</source>
        <translation>%1, optimistisch</translation>
    </message>
    <message>
        <source>A setting or the threshold was picked with the test labels in view.</source>
        <translation>Eine Einstellung oder die Schwelle wurde mit Blick auf die Testlabels gewählt.</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Rangliste</translation>
    </message>
    <message>
        <source>Detector</source>
        <translation>Detektor</translation>
    </message>
    <message>
        <source>Regime</source>
        <translation>Lernart</translation>
    </message>
    <message>
        <source>Time to fit</source>
        <translation>Trainingszeit</translation>
    </message>
    <message>
        <source>For all folds, with the autoencoder&apos;s if it needs one.</source>
        <translation>Für alle Folds, samt der des Autoencoders, falls er gebraucht wird.</translation>
    </message>
    <message>
        <source>Rows a second</source>
        <translation>Zeilen/s</translation>
    </message>
    <message>
        <source>How fast it scored the tested rows.</source>
        <translation>Wie schnell er die getesteten Zeilen bewertet hat.</translation>
    </message>
    <message>
        <source>Also in training</source>
        <translation>Auch im Training</translation>
    </message>
    <message>
        <source>The share of tested rows that equal a row which it was trained on.</source>
        <translation>Der Anteil der getesteten Zeilen, die einer Trainingszeile gleichen.</translation>
    </message>
</context>
<context>
    <name>flowsieve::LineChart</name>
    <message>
        <source>Line chart</source>
        <translation>Liniendiagramm</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>Reihe</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Abweichung</translation>
    </message>
    <message>
        <source>%1 (marked)</source>
        <translation>%1 (markiert)</translation>
    </message>
</context>
<context>
    <name>flowsieve::MainWindow</name>
    <message>
        <source>%1 – FlowSieve</source>
        <translation>%1 – FlowSieve</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>This is still running, and is cancelled if you quit:</source>
        <translation>Dies läuft noch und wird beim Beenden abgebrochen:</translation>
    </message>
    <message>
        <source>Keep working</source>
        <translation>Weiterarbeiten</translation>
    </message>
</context>
<context>
    <name>flowsieve::NewRunNotice</name>
    <message>
        <source>Show the run</source>
        <translation>Lauf zeigen</translation>
    </message>
    <message>
        <source>There is a new run: %1, on %2.</source>
        <translation>Es gibt einen neuen Lauf: %1, auf %2.</translation>
    </message>
    <message numerus="yes">
        <source>There are %Ln new runs. The newest is %1, on %2.</source>
        <translation>
            <numerusform>Es gibt %Ln neuen Lauf. Der neueste ist %1, auf %2.</numerusform>
            <numerusform>Es gibt %Ln neue Läufe. Der neueste ist %1, auf %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flowsieve::NoteList</name>
    <message>
        <source>All %1 notes…</source>
        <translation>Alle %1 Hinweise…</translation>
    </message>
    <message>
        <source>Read on…</source>
        <translation>Weiterlesen…</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Hinweise</translation>
    </message>
</context>
<context>
    <name>flowsieve::Notice</name>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
</context>
<context>
    <name>flowsieve::OpenWorkspace</name>
    <message>
        <source>A change was not saved.</source>
        <translation>Eine Änderung wurde nicht gespeichert.</translation>
    </message>
</context>
<context>
    <name>flowsieve::OverviewRow</name>
    <message>
        <source>Train on this period</source>
        <translation>Hiermit trainieren</translation>
    </message>
    <message>
        <source>Clear the period</source>
        <translation>Zeitraum aufheben</translation>
    </message>
    <message>
        <source>Learn from this period, but not from rows marked as attacks, and score the rest.</source>
        <translation>Aus diesem Zeitraum lernen, aber nicht aus als Angriff markierten Zeilen, und den Rest bewerten.</translation>
    </message>
    <message>
        <source>Drag to choose a period.</source>
        <translation>Zeitraum durch Ziehen wählen.</translation>
    </message>
</context>
<context>
    <name>flowsieve::PacketsDialog</name>
    <message>
        <source>Captures (*.pcap *.pcapng *.cap *.pcap.* *.pcapng.*);;All files (*)</source>
        <translation>Mitschnitte (*.pcap *.pcapng *.cap *.pcap.* *.pcapng.*);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Packets</source>
        <translation>Pakete</translation>
    </message>
    <message>
        <source>Packets of %1 rows</source>
        <translation>Pakete von %1 Zeilen</translation>
    </message>
    <message>
        <source>Packets of the first %1 of %2 rows</source>
        <translation>Pakete der ersten %1 von %2 Zeilen</translation>
    </message>
    <message>
        <source>No packets.</source>
        <translation>Keine Pakete.</translation>
    </message>
    <message>
        <source>Looking for the packets… %1</source>
        <translation>Pakete werden gesucht… %1</translation>
    </message>
    <message>
        <source>&amp;Copy Wireshark filter</source>
        <translation>Wireshark-Filter &amp;kopieren</translation>
    </message>
    <message>
        <source>&amp;Save as pcap…</source>
        <translation>Als pcap &amp;speichern…</translation>
    </message>
    <message>
        <source>Open in &amp;Wireshark</source>
        <translation>In &amp;Wireshark öffnen</translation>
    </message>
    <message>
        <source>Wireshark is not installed.</source>
        <translation>Wireshark ist nicht installiert.</translation>
    </message>
    <message>
        <source>&amp;Attach captures…</source>
        <translation>Mitschnitte &amp;verknüpfen…</translation>
    </message>
    <message>
        <source>&amp;Locate the capture…</source>
        <translation>&amp;Mitschnitt suchen…</translation>
    </message>
    <message>
        <source>Looking for the packets…</source>
        <translation>Pakete werden gesucht…</translation>
    </message>
    <message>
        <source>This capture came through a pipe, so its packets were not kept. If you saved it too, locate that file.</source>
        <translation>Dieser Mitschnitt kam durch eine Pipe, daher wurden seine Pakete nicht behalten. Falls Sie ihn auch gespeichert haben, suchen Sie diese Datei.</translation>
    </message>
    <message>
        <source>The capture %1 is no longer where it was read. Where is it now?</source>
        <translation>Der Mitschnitt %1 liegt nicht mehr dort, wo er gelesen wurde. Wo ist er jetzt?</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Frame</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Bytes</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message numerus="yes">
        <source>%Ln packets.</source>
        <translation>
            <numerusform>Ein Paket.</numerusform>
            <numerusform>%Ln Pakete.</numerusform>
        </translation>
    </message>
    <message>
        <source>The first %1 of %2 packets. All are saved.</source>
        <translation>Die ersten %1 von %2 Paketen. Gespeichert werden alle.</translation>
    </message>
    <message>
        <source>Where is the capture?</source>
        <translation>Wo ist der Mitschnitt?</translation>
    </message>
    <message>
        <source>Where is %1?</source>
        <translation>Wo ist %1?</translation>
    </message>
    <message>
        <source>Save these packets</source>
        <translation>Diese Pakete speichern</translation>
    </message>
    <message>
        <source>packets</source>
        <translation>pakete</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Als %1 gespeichert.</translation>
    </message>
    <message>
        <source>Wireshark could not be started.</source>
        <translation>Wireshark ließ sich nicht starten.</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>Kopiert: %1</translation>
    </message>
    <message>
        <source>Choose the captures of this log</source>
        <translation>Mitschnitte dieses Logs wählen</translation>
    </message>
</context>
<context>
    <name>flowsieve::Page</name>
    <message>
        <source>Start with some traffic</source>
        <translation>Beginnen Sie mit Netzverkehr</translation>
    </message>
    <message>
        <source>Open flow logs or drop them on this window. With no data at hand, try a simulated office network.</source>
        <translation>Öffnen Sie Flow-Logs oder ziehen Sie sie auf dieses Fenster. Ohne eigene Daten probieren Sie ein simuliertes Büronetz aus.</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Datei öffnen…</translation>
    </message>
    <message>
        <source>Try sample traffic</source>
        <translation>Beispielverkehr ausprobieren</translation>
    </message>
    <message>
        <source>Nothing is trained yet</source>
        <translation>Noch nichts trainiert</translation>
    </message>
    <message>
        <source>Train detectors on this data set to see how well they do and what they flag.</source>
        <translation>Trainieren Sie Detektoren mit diesem Datensatz, um zu sehen, wie gut sie sind und was sie melden.</translation>
    </message>
    <message>
        <source>Go to Train</source>
        <translation>Zum Training</translation>
    </message>
</context>
<context>
    <name>flowsieve::ReasonsPanel</name>
    <message>
        <source>Why it was flagged</source>
        <translation>Grund der Meldung</translation>
    </message>
    <message>
        <source>Finding the reasons…</source>
        <translation>Gründe werden ermittelt…</translation>
    </message>
    <message>
        <source>This run&apos;s model does not know what is usual. Train it again to get reasons.</source>
        <translation>Das Modell dieses Laufs weiß nicht, was üblich ist. Trainieren Sie es erneut, um Gründe zu erhalten.</translation>
    </message>
    <message>
        <source>%1 &lt;b&gt;%2&lt;/b&gt;; %3</source>
        <translation>%1 &lt;b&gt;%2&lt;/b&gt;; %3</translation>
    </message>
    <message>
        <source>Stages that fired: %1</source>
        <translation>Ausgelöste Stufen: %1</translation>
    </message>
</context>
<context>
    <name>flowsieve::RefitBar</name>
    <message>
        <source>Refit</source>
        <translation>Neu anpassen</translation>
    </message>
    <message>
        <source>Makes a new run, in which only the changed stage is fitted again.</source>
        <translation>Erzeugt einen neuen Lauf, in dem nur die geänderte Stufe neu angepasst wird.</translation>
    </message>
    <message>
        <source>Change one of the values beside Refit first.</source>
        <translation>Ändern Sie zuerst einen der Werte neben „Neu anpassen“.</translation>
    </message>
</context>
<context>
    <name>flowsieve::ResultsPage</name>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Save model…</source>
        <translation>Modell speichern…</translation>
    </message>
    <message>
        <source>Suspect training rows…</source>
        <translation>Verdächtige Trainingszeilen…</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>Konfusionsmatrix</translation>
    </message>
    <message>
        <source>Show the alerts</source>
        <translation>Alarme zeigen</translation>
    </message>
    <message>
        <source>&amp;Detector</source>
        <translation>De&amp;tektor</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Scores</translation>
    </message>
    <message>
        <source>Put the threshold back where training set it.</source>
        <translation>Die Schwelle auf den Wert des Trainings zurücksetzen.</translation>
    </message>
    <message>
        <source>Loading %1…</source>
        <translation>%1 wird geladen…</translation>
    </message>
    <message>
        <source>%1 · %2 · %3</source>
        <translation>%1 · %2 · %3</translation>
    </message>
    <message>
        <source>It worked with: %1.</source>
        <translation>Er arbeitete mit: %1.</translation>
    </message>
    <message>
        <source>Drag the threshold to flag more or less. Training put it at 0.</source>
        <translation>Ziehen Sie die Schwelle, um mehr oder weniger zu melden. Das Training setzte sie auf 0.</translation>
    </message>
    <message>
        <source>The threshold is at %1; training put it at 0.</source>
        <translation>Die Schwelle liegt bei %1; das Training setzte sie auf 0.</translation>
    </message>
    <message>
        <source>Optimistic: a setting or the threshold was picked with the test labels in view.</source>
        <translation>Optimistisch: Eine Einstellung oder die Schwelle wurde mit Blick auf die Testlabels gewählt.</translation>
    </message>
    <message>
        <source>± %1 over folds</source>
        <translation>± %1 über Folds</translation>
    </message>
    <message numerus="yes">
        <source>%Ln packets</source>
        <translation>
            <numerusform>%Ln Paket</numerusform>
            <numerusform>%Ln Pakete</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln flows</source>
        <translation>
            <numerusform>%Ln Flow</numerusform>
            <numerusform>%Ln Flows</numerusform>
        </translation>
    </message>
    <message>
        <source>%1. Without labels, how many of them are attacks is not known.</source>
        <translation>%1. Ohne Labels ist unbekannt, wie viele davon Angriffe sind.</translation>
    </message>
    <message>
        <source>%1 promised</source>
        <translation>%1 zugesagt</translation>
    </message>
    <message>
        <source>%1 promised for normal traffic. %2</source>
        <translation>%1 für normalen Verkehr zugesagt. %2</translation>
    </message>
    <message>
        <source>Without suspects</source>
        <translation>Ohne Verdächtige</translation>
    </message>
    <message>
        <source>Trains this detector without folds, with this threshold, to score other files.</source>
        <translation>Trainiert diesen Detektor ohne Folds und mit dieser Schwelle, um andere Dateien zu bewerten.</translation>
    </message>
    <message>
        <source>Writes the model that scored this run to a file, with this threshold.</source>
        <translation>Schreibt das Modell, das diesen Lauf bewertet hat, mit dieser Schwelle in eine Datei.</translation>
    </message>
</context>
<context>
    <name>flowsieve::RetrainDialog</name>
    <message>
        <source>What changes</source>
        <translation>Was sich ändert</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Flagged now</source>
        <translation>Jetzt gemeldet</translation>
    </message>
    <message>
        <source>Flagged after</source>
        <translation>Danach gemeldet</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>Entfallen</translation>
    </message>
    <message>
        <source>Newly flagged</source>
        <translation>Neu gemeldet</translation>
    </message>
    <message>
        <source>All of this run</source>
        <translation>Ganzer Lauf</translation>
    </message>
    <message>
        <source>Marked benign</source>
        <translation>Als gutartig markiert</translation>
    </message>
    <message>
        <source>Marked as attacks</source>
        <translation>Als Angriff markiert</translation>
    </message>
    <message>
        <source>Retrained with your verdicts</source>
        <translation>Mit Ihren Urteilen nachtrainiert</translation>
    </message>
    <message>
        <source>The model&apos;s own training data is not in this workspace, so the new one has learnt from the rows that this run passed.</source>
        <translation>Die Trainingsdaten des Modells sind nicht in diesem Arbeitsbereich; das neue hat daher aus den Zeilen gelernt, die dieser Lauf durchließ.</translation>
    </message>
    <message>
        <source>The new model has learnt from %1.</source>
        <translation>Das neue Modell hat aus %1 gelernt.</translation>
    </message>
    <message>
        <source>Benign rows added: %1. Attacks taken out: %2.</source>
        <translation>Ergänzte gutartige Zeilen: %1. Entfernte Angriffe: %2.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>&amp;Adopt the model</source>
        <translation>Modell &amp;übernehmen</translation>
    </message>
    <message>
        <source>Keep the model in the workspace, and score this data set with it as a new run.</source>
        <translation>Das Modell im Arbeitsbereich behalten und diesen Datensatz damit als neuen Lauf bewerten.</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>It would miss %1 of the rows that you marked as attacks, of which %2 are flagged now.</source>
        <translation>Es würde %1 der Zeilen verpassen, die Sie als Angriffe markiert haben; %2 davon werden jetzt gemeldet.</translation>
    </message>
</context>
<context>
    <name>flowsieve::ScatterPlot</name>
    <message>
        <source>Scatter plot</source>
        <translation>Streudiagramm</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
</context>
<context>
    <name>flowsieve::ScoreHistogram</name>
    <message>
        <source>Score histogram</source>
        <translation>Score-Histogramm</translation>
    </message>
    <message>
        <source>Benign</source>
        <translation>Gutartig</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Angriff</translation>
    </message>
    <message>
        <source>Unlabelled</source>
        <translation>Ohne Label</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Score (higher is stranger)</source>
        <translation>Score (höher ist auffälliger)</translation>
    </message>
    <message>
        <source>Share of group</source>
        <translation>Anteil der Gruppe</translation>
    </message>
    <message>
        <source>Scores above %1 are flagged.</source>
        <translation>Scores über %1 werden gemeldet.</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Durchgelassen</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>Gemeldet</translation>
    </message>
    <message>
        <source>Score above</source>
        <translation>Score über</translation>
    </message>
    <message>
        <source>Up to</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Scores from %1 to %2</source>
        <translation>Scores von %1 bis %2</translation>
    </message>
    <message>
        <source>All scores up to %1</source>
        <translation>Alle Scores bis %1</translation>
    </message>
    <message>
        <source>All scores above %1</source>
        <translation>Alle Scores über %1</translation>
    </message>
    <message>
        <source>%1: %2 (%3)</source>
        <translation>%1: %2 (%3)</translation>
    </message>
    <message>
        <source>above %1</source>
        <translation>über %1</translation>
    </message>
</context>
<context>
    <name>flowsieve::SettingsForm</name>
    <message>
        <source>Layers</source>
        <translation>Schichten</translation>
    </message>
    <message>
        <source>From the inputs to the latent vector. Leave it empty to have it chosen.</source>
        <translation>Von den Eingängen bis zum latenten Vektor. Leer lassen, damit sie gewählt werden.</translation>
    </message>
    <message>
        <source>such as time &lt; 2026-03-02</source>
        <translation>etwa time &lt; 2026-03-02</translation>
    </message>
    <message>
        <source>such as protocol == tcp</source>
        <translation>etwa protocol == tcp</translation>
    </message>
    <message>
        <source>Train on</source>
        <translation>Trainieren</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Testen</translation>
    </message>
    <message>
        <source>such as src == 10.0.0.66</source>
        <translation>etwa src == 10.0.0.66</translation>
    </message>
    <message>
        <source>These rows are never trained on, nor are those that you have marked as attacks.</source>
        <translation>Mit diesen Zeilen wird nie trainiert, ebenso wenig mit denen, die Sie als Angriffe markiert haben.</translation>
    </message>
    <message>
        <source>Exclude</source>
        <translation>Ausschließen</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>auto</translation>
    </message>
</context>
<context>
    <name>flowsieve::SidePanel</name>
    <message>
        <source>%1 flagged</source>
        <translation>%1 gemeldet</translation>
    </message>
    <message>
        <source>F1 %1%2 · %3</source>
        <translation>F1 %1%2 · %3</translation>
    </message>
    <message>
        <source>* Optimistic: picked with the test labels in view.</source>
        <translation>* Optimistisch: mit Blick auf die Testlabels gewählt.</translation>
    </message>
    <message>
        <source>Data set</source>
        <translation>Datensatz</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Start a new run from this one</source>
        <translation>Neuen Lauf von diesem aus beginnen</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen…</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Edit the chosen run</source>
        <translation>Den gewählten Lauf bearbeiten</translation>
    </message>
</context>
<context>
    <name>flowsieve::SuspectsDialog</name>
    <message>
        <source>Suspect training rows</source>
        <translation>Verdächtige Trainingszeilen</translation>
    </message>
    <message>
        <source>Exclude and train again</source>
        <translation>Ausschließen und neu trainieren</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln rows</source>
        <translation>
            <numerusform>%Ln Zeile</numerusform>
            <numerusform>%Ln Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>An attack among the training rows teaches the detector that it is normal. Exclude only what you find to be one: normal rows that are excluded will be flagged from then on.</source>
        <translation>Ein Angriff unter den Trainingszeilen lehrt den Detektor, er sei normal. Schließen Sie nur aus, was Sie als Angriff erkennen: Ausgeschlossene normale Zeilen werden fortan gemeldet.</translation>
    </message>
    <message>
        <source>The bursts have been set aside already.</source>
        <translation>Die Schübe wurden bereits ausgesondert.</translation>
    </message>
</context>
<context>
    <name>flowsieve::SweepEditor</name>
    <message>
        <source>Setting to vary</source>
        <translation>Zu variierende Einstellung</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Values to try</source>
        <translation>Zu probierende Werte</translation>
    </message>
</context>
<context>
    <name>flowsieve::TableView</name>
    <message>
        <source>Copy selected rows</source>
        <translation>Ausgewählte Zeilen kopieren</translation>
    </message>
    <message>
        <source>Copy the table (up to %1 rows)</source>
        <translation>Tabelle kopieren (bis zu %1 Zeilen)</translation>
    </message>
</context>
<context>
    <name>flowsieve::TalkerCard</name>
    <message>
        <source>Top talkers</source>
        <translation>Aktivste Teilnehmer</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Quellen</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Ziele</translation>
    </message>
    <message>
        <source>Services</source>
        <translation>Dienste</translation>
    </message>
    <message>
        <source>These rows have none.</source>
        <translation>Diese Zeilen haben keine.</translation>
    </message>
</context>
<context>
    <name>flowsieve::TimelineChart</name>
    <message>
        <source>Timeline</source>
        <translation>Zeitverlauf</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Wird geladen…</translation>
    </message>
    <message>
        <source>Rows %1 – %2</source>
        <translation>Zeilen %1 – %2</translation>
    </message>
    <message>
        <source>%1 – %2 UTC</source>
        <translation>%1 – %2 UTC</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>Gemeldet</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>UTC</source>
        <translation>UTC</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Zeitraum</translation>
    </message>
    <message>
        <source>%1
%3 of %2 flagged</source>
        <translation>%1
%3 von %2 gemeldet</translation>
    </message>
</context>
<context>
    <name>flowsieve::Tr</name>
    <message>
        <source>Write the flows or the packet records of captures as CSV.</source>
        <translation>Die Flows oder Paketzeilen von Mitschnitten als CSV schreiben.</translation>
    </message>
    <message>
        <source>The file to write: CSV, or JSON Lines if it ends in .jsonl. Default: -, standard output.</source>
        <translation>Die Ausgabedatei: CSV, oder JSON Lines bei der Endung .jsonl. Vorgabe: -, die Standardausgabe.</translation>
    </message>
    <message>
        <source>Wrote %1 rows to %2.</source>
        <translation>%1 Zeilen nach %2 geschrieben.</translation>
    </message>
    <message>
        <source>Cross-validate detectors, or test them on a second file.</source>
        <translation>Detektoren kreuzvalidieren oder an einer zweiten Datei testen.</translation>
    </message>
    <message>
        <source>Train on all of FILE, and test on this file. May be given several times.</source>
        <translation>Mit ganz FILE trainieren und an dieser Datei testen. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Take the detectors and the sweep from a study of the papers.</source>
        <translation>Detektoren und Messreihe aus einer Studie der Artikel übernehmen.</translation>
    </message>
    <message>
        <source>Also try these values, as in nu=0.01,0.1. Give it twice for a grid.</source>
        <translation>Auch diese Werte probieren, etwa nu=0.01,0.1. Zweimal angegeben ergibt es ein Raster.</translation>
    </message>
    <message>
        <source>Break the result down by &quot;file&quot;, or by a category column.</source>
        <translation>Das Ergebnis nach &quot;file&quot; oder einer Kategoriespalte aufschlüsseln.</translation>
    </message>
    <message>
        <source>The run&apos;s name in the workspace.</source>
        <translation>Der Name des Laufs im Arbeitsbereich.</translation>
    </message>
    <message>
        <source>Write the rows that the first detector flags to this CSV file.</source>
        <translation>Die Zeilen, die der erste Detektor meldet, in diese CSV-Datei schreiben.</translation>
    </message>
    <message>
        <source>Write every tested row, not only the flagged ones.</source>
        <translation>Alle getesteten Zeilen schreiben, nicht nur die gemeldeten.</translation>
    </message>
    <message>
        <source>Say why each flagged row was flagged.</source>
        <translation>Jede gemeldete Zeile begründen.</translation>
    </message>
    <message>
        <source>a second data set</source>
        <translation>ein zweiter Datensatz</translation>
    </message>
    <message>
        <source>regimes goes without --test, --study, --sweep and --output.</source>
        <translation>regimes verträgt sich nicht mit --test, --study, --sweep und --output.</translation>
    </message>
    <message>
        <source>The result cannot be broken down by &quot;%1&quot;. It can by %2.</source>
        <translation>Das Ergebnis lässt sich nicht nach „%1“ aufschlüsseln. Möglich sind: %2.</translation>
    </message>
    <message>
        <source>%, mean ± sd</source>
        <translation>%, Mittel ± SD</translation>
    </message>
    <message>
        <source>Regime</source>
        <translation>Lernart</translation>
    </message>
    <message>
        <source>Promised</source>
        <translation>Zugesagt</translation>
    </message>
    <message>
        <source>Also in training</source>
        <translation>Auch im Training</translation>
    </message>
    <message>
        <source>Seconds to fit</source>
        <translation>Sekunden zum Anpassen</translation>
    </message>
    <message>
        <source>Rows scored a second</source>
        <translation>Bewertete Zeilen je Sekunde</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Attacks flagged</source>
        <translation>Angriffe gemeldet</translation>
    </message>
    <message>
        <source>Attacks missed</source>
        <translation>Angriffe verpasst</translation>
    </message>
    <message>
        <source>Benign flagged</source>
        <translation>Gutartige gemeldet</translation>
    </message>
    <message>
        <source>Benign passed</source>
        <translation>Gutartige durchgelassen</translation>
    </message>
    <message>
        <source>Unlabelled flagged</source>
        <translation>Ohne Label gemeldet</translation>
    </message>
    <message>
        <source>Unlabelled passed</source>
        <translation>Ohne Label durchgelassen</translation>
    </message>
    <message>
        <source>%1 in %, at</source>
        <translation>%1 in %, bei</translation>
    </message>
    <message>
        <source>Suspect training rows. To train without them, give their filter to --exclude-if:</source>
        <translation>Verdächtige Trainingszeilen. Um ohne sie zu trainieren, geben Sie ihren Filter bei --exclude-if an:</translation>
    </message>
    <message>
        <source>Their filter is long, and --json gives it. --trim 0.01 leaves them out too.</source>
        <translation>Ihr Filter ist lang; --json gibt ihn aus. Auch --trim 0.01 lässt sie weg.</translation>
    </message>
    <message>
        <source>%1 rows tested: %2.</source>
        <translation>%1 Zeilen getestet: %2.</translation>
    </message>
    <message>
        <source>Recall in %, by class</source>
        <translation>Trefferquote in %, nach Klasse</translation>
    </message>
    <message>
        <source>Recall in %, by %1</source>
        <translation>Trefferquote in %, nach %1</translation>
    </message>
    <message>
        <source>False alarms in %, by %1</source>
        <translation>Fehlalarme in %, nach %1</translation>
    </message>
    <message>
        <source>Unlabelled rows flagged in %, by %1</source>
        <translation>Gemeldete Zeilen ohne Label in %, nach %1</translation>
    </message>
    <message>
        <source>The best point of a sweep is picked by test labels, so its figures are optimistic.</source>
        <translation>Der beste Punkt einer Messreihe wird anhand der Testlabels gewählt; seine Werte sind daher optimistisch.</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Skipped rows</source>
        <translation>Übersprungene Zeilen</translation>
    </message>
    <message>
        <source>Attack rows</source>
        <translation>Angriffszeilen</translation>
    </message>
    <message>
        <source>no labels</source>
        <translation>keine Labels</translation>
    </message>
    <message>
        <source>benign</source>
        <translation>gutartig</translation>
    </message>
    <message>
        <source>attack</source>
        <translation>Angriff</translation>
    </message>
    <message>
        <source>unlabelled</source>
        <translation>ohne Label</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Counts as</source>
        <translation>Gilt als</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Show what was read, and how.</source>
        <translation>Zeigen, was gelesen wurde und wie.</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>Aufruf</translation>
    </message>
    <message>
        <source>OPTIONS</source>
        <translation>OPTIONEN</translation>
    </message>
    <message>
        <source>SUBCOMMAND</source>
        <translation>BEFEHL</translation>
    </message>
    <message>
        <source>Positionals</source>
        <translation>Argumente</translation>
    </message>
    <message>
        <source>REQUIRED</source>
        <translation>ERFORDERLICH</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>Braucht</translation>
    </message>
    <message>
        <source>Excludes</source>
        <translation>Nicht mit</translation>
    </message>
    <message>
        <source>Subcommands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Print this help.</source>
        <translation>Diese Hilfe ausgeben.</translation>
    </message>
    <message>
        <source>%1
Run with --help for more information.
</source>
        <translation>%1
Mehr erfahren Sie mit --help.
</translation>
    </message>
    <message>
        <source>Learns what normal network traffic looks like, and flags the rest.</source>
        <translation>Lernt, wie normaler Netzverkehr aussieht, und meldet den Rest.</translation>
    </message>
    <message>
        <source>Print the version.</source>
        <translation>Die Version ausgeben.</translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation>Fehler: %1</translation>
    </message>
    <message>
        <source>%1 Default: chosen by auto; %2 for other detectors.</source>
        <translation>%1 Vorgabe: von auto gewählt; %2 bei anderen Detektoren.</translation>
    </message>
    <message>
        <source>%1 Another way to give --false-alarms; 90 in the paper.</source>
        <translation>%1 Eine andere Art, --false-alarms anzugeben; 90 im Artikel.</translation>
    </message>
    <message>
        <source>%1 Default: %2.</source>
        <translation>%1 Vorgabe: %2.</translation>
    </message>
    <message>
        <source>Logs, captures, archives or folders that make up one data set; - is standard input.</source>
        <translation>Logs, Mitschnitte, Archive oder Ordner, die einen Datensatz bilden; - ist die Standardeingabe.</translation>
    </message>
    <message>
        <source>Also keep the work in this workspace.</source>
        <translation>Die Arbeit auch in diesem Arbeitsbereich ablegen.</translation>
    </message>
    <message>
        <source>Default: every core. Results do not depend on it.</source>
        <translation>Vorgabe: alle Kerne. Die Ergebnisse hängen nicht davon ab.</translation>
    </message>
    <message>
        <source>Print the result as JSON.</source>
        <translation>Das Ergebnis als JSON ausgeben.</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Einlesen</translation>
    </message>
    <message>
        <source>Give a column a role: %1.</source>
        <translation>Einer Spalte eine Rolle geben: %1.</translation>
    </message>
    <message>
        <source>The column that says which rows are attacks.</source>
        <translation>Die Spalte, die angibt, welche Zeilen Angriffe sind.</translation>
    </message>
    <message>
        <source>Label values that are benign.</source>
        <translation>Labelwerte, die gutartig sind.</translation>
    </message>
    <message>
        <source>Label values that are attacks.</source>
        <translation>Labelwerte, die Angriffe sind.</translation>
    </message>
    <message>
        <source>Label values that say nothing.</source>
        <translation>Labelwerte, die nichts besagen.</translation>
    </message>
    <message>
        <source>For dates such as 03/04/2018.</source>
        <translation>Für Datumsangaben wie 03/04/2018.</translation>
    </message>
    <message>
        <source>For numbers such as 1,234.</source>
        <translation>Für Zahlen wie 1,234.</translation>
    </message>
    <message>
        <source>All of these, as saved from the window&apos;s import dialog.</source>
        <translation>All dies, wie im Importdialog des Fensters gespeichert.</translation>
    </message>
    <message>
        <source>Label the rows that match as attacks, as in &apos;Ping: protocol == icmp&apos;. May be given several times.</source>
        <translation>Passende Zeilen als Angriffe labeln, etwa &apos;Ping: protocol == icmp&apos;. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Captures</source>
        <translation>Mitschnitte</translation>
    </message>
    <message>
        <source>One row for each packet, not for each flow.</source>
        <translation>Eine Zeile je Paket statt je Flow.</translation>
    </message>
    <message>
        <source>Frame numbers and their labels. Default: NAME.labels.csv beside NAME.pcap.</source>
        <translation>Frame-Nummern und ihre Labels. Vorgabe: NAME.labels.csv neben NAME.pcap.</translation>
    </message>
    <message>
        <source>Expected a number of seconds, up to a week.</source>
        <translation>Erwartet wird eine Anzahl Sekunden, höchstens eine Woche.</translation>
    </message>
    <message>
        <source>End a flow that is quiet for so long. Default: %1.</source>
        <translation>Einen Flow beenden, der so lange ruht. Vorgabe: %1.</translation>
    </message>
    <message>
        <source>Split a flow at this age. Default: %1.</source>
        <translation>Einen Flow in diesem Alter teilen. Vorgabe: %1.</translation>
    </message>
    <message>
        <source>Take what uses these ports for SOME/IP, even if its header is not well formed.</source>
        <translation>Verkehr auf diesen Ports als SOME/IP lesen, auch wenn sein Header fehlerhaft ist.</translation>
    </message>
    <message>
        <source>Keep a random draw of at most N rows of each class, or of the classes named: 5000,Benign=20000.</source>
        <translation>Zufällig höchstens N Zeilen jeder Klasse oder der genannten Klassen behalten: 5000,Benign=20000.</translation>
    </message>
    <message>
        <source>Expected COLUMN=ROLE, where ROLE is one of %1.</source>
        <translation>Erwartet wird COLUMN=ROLE, wobei ROLE eines hiervon ist: %1.</translation>
    </message>
    <message>
        <source>Expected a count such as 5000 or DoS=5000.</source>
        <translation>Erwartet wird eine Anzahl wie 5000 oder DoS=5000.</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>auto, the default: chooses its own settings to meet --false-alarms. paper: exactly the settings of Wang et al. (2023). regimes: the packet fields, detectors and splits of Arunraj et al., for each capture point.</source>
        <translation>auto, die Vorgabe: wählt seine Einstellungen selbst, um --false-alarms einzuhalten. paper: genau die Einstellungen von Wang et al. (2023). regimes: die Paketfelder, Detektoren und Aufteilungen von Arunraj et al., je Messpunkt.</translation>
    </message>
    <message>
        <source>%1. Add @raw or @latent to choose the features, and @unlabelled to train on all rows. Join two as in gmm-or-ae or gmm-and-ae.</source>
        <translation>%1. Mit @raw oder @latent wählen Sie die Merkmale, mit @unlabelled wird mit allen Zeilen trainiert. Zwei verbinden Sie wie in gmm-or-ae oder gmm-and-ae.</translation>
    </message>
    <message>
        <source>The encoder&apos;s widths, such as 210-140-70. Default: suggested from the inputs.</source>
        <translation>Die Breiten des Encoders, etwa 210-140-70. Vorgabe: aus den Eingängen abgeleitet.</translation>
    </message>
    <message>
        <source>Train only on the rows that match, as in &apos;time &lt; 2025-03-31 and src in 10.0.0.0/8&apos;.</source>
        <translation>Nur mit passenden Zeilen trainieren, etwa &apos;time &lt; 2025-03-31 and src in 10.0.0.0/8&apos;.</translation>
    </message>
    <message>
        <source>Test only the rows that match. Default with --train-if: all other rows.</source>
        <translation>Nur passende Zeilen testen. Vorgabe mit --train-if: alle übrigen Zeilen.</translation>
    </message>
    <message>
        <source>Capture point</source>
        <translation>Messpunkt</translation>
    </message>
    <message>
        <source>Rows tested</source>
        <translation>Getestete Zeilen</translation>
    </message>
    <message>
        <source>%1 (%2), in %: %3.</source>
        <translation>%1 (%2), in %: %3.</translation>
    </message>
    <message>
        <source>Write a report on a run of a workspace, as HTML or PDF.</source>
        <translation>Einen Bericht über einen Lauf eines Arbeitsbereichs schreiben, als HTML oder PDF.</translation>
    </message>
    <message>
        <source>A workspace file.</source>
        <translation>Die Datei eines Arbeitsbereichs.</translation>
    </message>
    <message>
        <source>The file to write: a .html or a .pdf.</source>
        <translation>Die Ausgabedatei: .html oder .pdf.</translation>
    </message>
    <message>
        <source>The name must end in .html or .pdf.</source>
        <translation>Der Name muss auf .html oder .pdf enden.</translation>
    </message>
    <message>
        <source>Whose flags the summary and the incidents are of. Default: the run&apos;s first.</source>
        <translation>Wessen Alarme die Zusammenfassung und die Vorfälle zeigen. Vorgabe: der erste Detektor des Laufs.</translation>
    </message>
    <message>
        <source>The run has no detector “%1”. It has: %2.</source>
        <translation>Der Lauf hat keinen Detektor „%1“. Er hat: %2.</translation>
    </message>
    <message>
        <source>Wrote the report on %1 to %2.</source>
        <translation>Bericht über %1 nach %2 geschrieben.</translation>
    </message>
    <message>
        <source>The workspace has no run to report on. Make one with “evaluate” or “score”, and --workspace.</source>
        <translation>Der Arbeitsbereich enthält keinen Lauf für einen Bericht. Erzeugen Sie einen mit „evaluate“ oder „score“ und --workspace.</translation>
    </message>
    <message>
        <source>The workspace has no run “%1”. It has: %2.</source>
        <translation>Der Arbeitsbereich enthält keinen Lauf „%1“. Er enthält: %2.</translation>
    </message>
    <message>
        <source>Write simulated, labelled traffic to try things on.</source>
        <translation>Simulierten Verkehr mit Labels zum Ausprobieren schreiben.</translation>
    </message>
    <message>
        <source>What to simulate: an office, or an aircraft cabin.</source>
        <translation>Was simuliert wird: ein Büro oder eine Flugzeugkabine.</translation>
    </message>
    <message>
        <source>office: flows as CSV, or packets if the name ends in .pcap or .pcapng. cabin: a pcapng file, or a folder for seven pcap files. - is standard output.</source>
        <translation>office: Flows als CSV, oder Pakete bei der Endung .pcap oder .pcapng. cabin: eine pcapng-Datei oder ein Ordner für sieben pcap-Dateien. - ist die Standardausgabe.</translation>
    </message>
    <message>
        <source>office: how many flows.</source>
        <translation>office: wie viele Flows.</translation>
    </message>
    <message>
        <source>office: spread the flows over so many days, with few attacks.</source>
        <translation>office: die Flows auf so viele Tage verteilen, mit wenigen Angriffen.</translation>
    </message>
    <message>
        <source>cabin: for how long.</source>
        <translation>cabin: wie lange.</translation>
    </message>
    <message>
        <source>Another seed gives another day.</source>
        <translation>Ein anderer Startwert ergibt einen anderen Tag.</translation>
    </message>
    <message>
        <source>Benign traffic only.</source>
        <translation>Nur gutartiger Verkehr.</translation>
    </message>
    <message>
        <source>Samples are not compressed. Choose a name that does not say so.</source>
        <translation>Beispiele werden nicht komprimiert. Wählen Sie einen Namen, der das nicht nahelegt.</translation>
    </message>
    <message>
        <source>Wrote simulated packets to %1, and their labels to %2.</source>
        <translation>Simulierte Pakete nach %1 geschrieben, ihre Labels nach %2.</translation>
    </message>
    <message>
        <source>The office&apos;s length is set with --flows.</source>
        <translation>Die Länge von office wird mit --flows festgelegt.</translation>
    </message>
    <message>
        <source>Wrote %1 simulated flows.</source>
        <translation>%1 simulierte Flows geschrieben.</translation>
    </message>
    <message>
        <source>The cabin&apos;s length is set with --minutes.</source>
        <translation>Die Länge von cabin wird mit --minutes festgelegt.</translation>
    </message>
    <message>
        <source>The cabin is a capture. Write cabin.pcapng, and make CSV of it with &quot;convert --packets&quot;.</source>
        <translation>cabin ist ein Mitschnitt. Schreiben Sie cabin.pcapng und machen Sie mit „convert --packets“ CSV daraus.</translation>
    </message>
    <message>
        <source>There were no rows to score.</source>
        <translation>Es gab keine Zeilen zu bewerten.</translation>
    </message>
    <message>
        <source>Flagged %1 of %2 rows (%3%).</source>
        <translation>%1 von %2 Zeilen gemeldet (%3&#xa0;%).</translation>
    </message>
    <message>
        <source>Score traffic with a model, and write the flagged rows.</source>
        <translation>Verkehr mit einem Modell bewerten und die gemeldeten Zeilen schreiben.</translation>
    </message>
    <message>
        <source>A model file.</source>
        <translation>Eine Modelldatei.</translation>
    </message>
    <message>
        <source>Write every row, not only the flagged ones.</source>
        <translation>Alle Zeilen schreiben, nicht nur die gemeldeten.</translation>
    </message>
    <message>
        <source>Say why each flagged row was flagged. This takes several times as long.</source>
        <translation>Jede gemeldete Zeile begründen. Das dauert ein Mehrfaches.</translation>
    </message>
    <message>
        <source>csv, or jsonl with Elastic Common Schema names, whatever the output&apos;s name.</source>
        <translation>csv, oder jsonl mit Namen des Elastic Common Schema, unabhängig vom Namen der Ausgabe.</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>Hinweis: %1</translation>
    </message>
    <message>
        <source>n/a</source>
        <translation>k. A.</translation>
    </message>
    <message>
        <source>Train one detector on all of the data, and save it as a model.</source>
        <translation>Einen Detektor mit allen Daten trainieren und als Modell speichern.</translation>
    </message>
    <message>
        <source>The model file to write.</source>
        <translation>Die zu schreibende Modelldatei.</translation>
    </message>
    <message>
        <source>A model holds one detector. To join two, name a pair such as gmm-or-ae.</source>
        <translation>Ein Modell enthält einen Detektor. Um zwei zu verbinden, nennen Sie ein Paar wie gmm-or-ae.</translation>
    </message>
    <message>
        <source>Trained %1 (%2) on %3 rows, and saved it as %4.</source>
        <translation>%1 (%2) mit %3 Zeilen trainiert und als %4 gespeichert.</translation>
    </message>
    <message>
        <source>It worked with: %1.</source>
        <translation>Er arbeitete mit: %1.</translation>
    </message>
    <message>
        <source>A workspace, or flow logs or captures to open.</source>
        <translation>Ein Arbeitsbereich, oder zu öffnende Flow-Logs oder Mitschnitte.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>There is not enough memory. Close other programs, or use fewer rows.</source>
        <translation>Der Arbeitsspeicher reicht nicht. Schließen Sie andere Programme oder verwenden Sie weniger Zeilen.</translation>
    </message>
    <message>
        <source>Cannot write here: %1.</source>
        <translation>Hier kann nicht geschrieben werden: %1.</translation>
    </message>
    <message>
        <source>standard output</source>
        <translation>Standardausgabe</translation>
    </message>
    <message>
        <source>This file is an input. Choose another name for the output.</source>
        <translation>Diese Datei ist eine Eingabe. Wählen Sie für die Ausgabe einen anderen Namen.</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>eine ganze Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>eine Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>a number above %1 and at most %2</source>
        <translation>eine Zahl über %1 und bis %2</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>eines von %1</translation>
    </message>
    <message>
        <source>%1 (--%2) must be %3, not %4.</source>
        <translation>%1 (--%2) muss %3 sein, nicht %4.</translation>
    </message>
    <message>
        <source>%1 not IP (such as ARP)</source>
        <translation>%1 ohne IP (etwa ARP)</translation>
    </message>
    <message>
        <source>%1 of an unknown link type</source>
        <translation>%1 mit unbekanntem Verbindungstyp</translation>
    </message>
    <message>
        <source>%1 cut off before their addresses or ports</source>
        <translation>%1 vor ihren Adressen oder Ports abgeschnitten</translation>
    </message>
    <message>
        <source>%1 with a malformed header</source>
        <translation>%1 mit fehlerhaftem Header</translation>
    </message>
    <message>
        <source>Packets that are in no flow, of %1 in all: %2.</source>
        <translation>Pakete, die zu keinem Flow gehören, von insgesamt %1: %2.</translation>
    </message>
    <message>
        <source>Packets whose records lack some fields, of %1 in all: %2.</source>
        <translation>Pakete, deren Zeilen einige Felder fehlen, von insgesamt %1: %2.</translation>
    </message>
    <message>
        <source>Flows that were ended early, because at most %1 can be open at once: %2.</source>
        <translation>Vorzeitig beendete Flows, weil höchstens %1 zugleich offen sein können: %2.</translation>
    </message>
    <message>
        <source>The capture holds no packets.</source>
        <translation>Der Mitschnitt enthält keine Pakete.</translation>
    </message>
    <message>
        <source>The labels come from %1.</source>
        <translation>Die Labels stammen aus %1.</translation>
    </message>
    <message>
        <source>%1 is damaged after packet %2. The rest of it was not read.</source>
        <translation>%1 ist nach Paket %2 beschädigt. Der Rest wurde nicht gelesen.</translation>
    </message>
    <message>
        <source>%1 is cut off after packet %2. All before the cut was read.</source>
        <translation>%1 bricht nach Paket %2 ab. Alles davor wurde gelesen.</translation>
    </message>
    <message>
        <source>Packets of %1 that hold more bytes than their length on the wire, and were read whole: %2.</source>
        <translation>Pakete in %1, die mehr Bytes enthalten als ihre Länge auf der Leitung und ganz gelesen wurden: %2.</translation>
    </message>
    <message>
        <source>This is not the capture that the row was made from: packet %1 differs.</source>
        <translation>Dies ist nicht der Mitschnitt, aus dem die Zeile stammt: Paket %1 weicht ab.</translation>
    </message>
    <message>
        <source>These packets were captured on links of different types, and a pcap file holds only one. Use the Wireshark filter on the capture itself.</source>
        <translation>Diese Pakete stammen von Verbindungen verschiedenen Typs, und eine pcap-Datei fasst nur einen. Wenden Sie den Wireshark-Filter auf den Mitschnitt selbst an.</translation>
    </message>
    <message>
        <source>Reconstruction error</source>
        <translation>Rekonstruktionsfehler</translation>
    </message>
    <message>
        <source>Flags rows that the autoencoder cannot rebuild.</source>
        <translation>Meldet Zeilen, die der Autoencoder nicht nachbilden kann.</translation>
    </message>
    <message>
        <source>Deep SVDD has collapsed: it gives different training rows the same score. Use wider layers, fewer epochs or a lower learning rate.</source>
        <translation>Deep SVDD ist kollabiert: Es gibt verschiedenen Trainingszeilen denselben Score. Verwenden Sie breitere Schichten, weniger Epochen oder eine kleinere Lernrate.</translation>
    </message>
    <message>
        <source>The training rows are all alike, so Deep SVDD gives them one score.</source>
        <translation>Die Trainingszeilen sind alle gleich, daher gibt Deep SVDD ihnen denselben Score.</translation>
    </message>
    <message>
        <source>Deep SVDD</source>
        <translation>Deep SVDD</translation>
    </message>
    <message>
        <source>Trains a network to map normal traffic close to one point, and flags what lands far off.</source>
        <translation>Trainiert ein Netz, normalen Verkehr nahe an einen Punkt abzubilden, und meldet, was weit davon landet.</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>Komponenten</translation>
    </message>
    <message>
        <source>How many kinds of normal traffic the mixture may tell apart.</source>
        <translation>Wie viele Arten normalen Verkehrs die Mischung unterscheiden darf.</translation>
    </message>
    <message>
        <source>The training rows are too few or too alike for %1 components; the mixture has %2.</source>
        <translation>Die Trainingszeilen sind für %1 Komponenten zu wenige oder zu ähnlich; die Mischung hat %2.</translation>
    </message>
    <message>
        <source>Gaussian mixture</source>
        <translation>Gauß-Mischung</translation>
    </message>
    <message>
        <source>Models normal traffic as clusters, and flags what fits none of them.</source>
        <translation>Beschreibt normalen Verkehr als Cluster und meldet, was zu keinem passt.</translation>
    </message>
    <message>
        <source>Broken habits</source>
        <translation>Gebrochene Gewohnheiten</translation>
    </message>
    <message>
        <source>Flags rows that differ in a field where the rows most like them all agree.</source>
        <translation>Meldet Zeilen, die in einem Feld abweichen, in dem die ihnen ähnlichsten Zeilen alle übereinstimmen.</translation>
    </message>
    <message>
        <source>Broken norms</source>
        <translation>Gebrochene Normen</translation>
    </message>
    <message>
        <source>Like broken habits, but does not learn from the strangest 2% of the training rows.</source>
        <translation>Wie gebrochene Gewohnheiten, lernt aber nicht aus den auffälligsten 2&#xa0;% der Trainingszeilen.</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>Bäume</translation>
    </message>
    <message>
        <source>More trees give steadier scores, and take longer.</source>
        <translation>Mehr Bäume ergeben stabilere Scores und brauchen länger.</translation>
    </message>
    <message>
        <source>Rows per tree</source>
        <translation>Zeilen je Baum</translation>
    </message>
    <message>
        <source>Each tree grows on its own random sample of this many training rows.</source>
        <translation>Jeder Baum wächst auf einer eigenen Zufallsstichprobe von so vielen Trainingszeilen.</translation>
    </message>
    <message>
        <source>Tree depth</source>
        <translation>Baumtiefe</translation>
    </message>
    <message>
        <source>The most cuts from a tree&apos;s root to a leaf. 0 means log₂ of its rows, rounded up.</source>
        <translation>Die Höchstzahl der Schnitte von der Wurzel bis zu einem Blatt. 0 bedeutet log₂ der Zeilen des Baums, aufgerundet.</translation>
    </message>
    <message>
        <source>Isolation forest</source>
        <translation>Isolation Forest</translation>
    </message>
    <message>
        <source>Flags rows that a few random cuts set apart from the rest.</source>
        <translation>Meldet Zeilen, die wenige zufällige Schnitte vom Rest trennen.</translation>
    </message>
    <message>
        <source>Supervised training kept a random sample of the commoner label, as large as the rarer.</source>
        <translation>Das überwachte Training behielt vom häufigeren Label eine Zufallsstichprobe in der Größe des selteneren.</translation>
    </message>
    <message>
        <source>Supervised training repeated random rows of the rarer label, to match the commoner.</source>
        <translation>Das überwachte Training wiederholte zufällige Zeilen des selteneren Labels, um das häufigere auszugleichen.</translation>
    </message>
    <message>
        <source>Supervised training added synthetic rows of the rarer label, to match the commoner.</source>
        <translation>Das überwachte Training ergänzte synthetische Zeilen des selteneren Labels, um das häufigere auszugleichen.</translation>
    </message>
    <message>
        <source>Class weights</source>
        <translation>Klassengewichte</translation>
    </message>
    <message>
        <source>Under-sampling</source>
        <translation>Undersampling</translation>
    </message>
    <message>
        <source>Over-sampling</source>
        <translation>Oversampling</translation>
    </message>
    <message>
        <source>SMOTE</source>
        <translation>SMOTE</translation>
    </message>
    <message>
        <source>Imbalance</source>
        <translation>Ungleichgewicht</translation>
    </message>
    <message>
        <source>How benign rows and attacks get the same say in training: by class weights, by under-sampling the commoner, by over-sampling the rarer, or by SMOTE.</source>
        <translation>Wie gutartige Zeilen und Angriffe im Training gleiches Gewicht erhalten: durch Klassengewichte, Undersampling der häufigeren, Oversampling der selteneren oder SMOTE.</translation>
    </message>
    <message>
        <source>Bandwidth</source>
        <translation>Bandbreite</translation>
    </message>
    <message>
        <source>How far around itself each training row makes traffic look normal.</source>
        <translation>Wie weit um sich herum jede Trainingszeile Verkehr normal erscheinen lässt.</translation>
    </message>
    <message>
        <source>The kernel density is that of a random sample of %L1 training rows.</source>
        <translation>Die Kerndichte ist die einer Zufallsstichprobe von %L1 Trainingszeilen.</translation>
    </message>
    <message>
        <source>Kernel density</source>
        <translation>Kerndichte</translation>
    </message>
    <message>
        <source>Flags rows that lie where training rows are sparse.</source>
        <translation>Meldet Zeilen, die dort liegen, wo es kaum Trainingszeilen gibt.</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>Nachbarn</translation>
    </message>
    <message>
        <source>How many similar training rows it takes for a row to look normal.</source>
        <translation>Wie viele ähnliche Trainingszeilen es braucht, damit eine Zeile normal erscheint.</translation>
    </message>
    <message>
        <source>The training rows are too few for %1 neighbours; %2 are used.</source>
        <translation>Die Trainingszeilen reichen nicht für %1 Nachbarn; verwendet werden %2.</translation>
    </message>
    <message>
        <source>Nearest neighbours</source>
        <translation>Nächste Nachbarn</translation>
    </message>
    <message>
        <source>Flags rows that are far from even the most similar training rows.</source>
        <translation>Meldet Zeilen, die selbst von den ähnlichsten Trainingszeilen weit entfernt sind.</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>Lasso</translation>
    </message>
    <message>
        <source>Logistic regression that keeps only the inputs which help to tell labelled attacks apart.</source>
        <translation>Logistische Regression, die nur die Eingänge behält, die gelabelte Angriffe zu erkennen helfen.</translation>
    </message>
    <message>
        <source>Logistic regression</source>
        <translation>Logistische Regression</translation>
    </message>
    <message>
        <source>Learns from labelled attacks, and flags rows that are more like them than like benign rows.</source>
        <translation>Lernt aus gelabelten Angriffen und meldet Zeilen, die ihnen mehr ähneln als gutartigen Zeilen.</translation>
    </message>
    <message>
        <source>ν</source>
        <translation>ν</translation>
    </message>
    <message>
        <source>The largest share of training rows that the SVM may leave outside.</source>
        <translation>Der größte Anteil der Trainingszeilen, den die SVM außerhalb lassen darf.</translation>
    </message>
    <message>
        <source>γ</source>
        <translation>γ</translation>
    </message>
    <message>
        <source>How tightly the SVM wraps the training rows. Higher flags more.</source>
        <translation>Wie eng die SVM die Trainingszeilen umschließt. Höher meldet mehr.</translation>
    </message>
    <message>
        <source>Benign</source>
        <translation>Gutartig</translation>
    </message>
    <message>
        <source>As in the paper</source>
        <translation>Wie im Artikel</translation>
    </message>
    <message>
        <source>Boundary rows</source>
        <translation>Randzeilen</translation>
    </message>
    <message>
        <source>The paper flags those that libsvm leaves a hair outside, which adds false alarms.</source>
        <translation>Der Artikel meldet jene, die libsvm knapp außerhalb lässt; das erzeugt mehr Fehlalarme.</translation>
    </message>
    <message>
        <source>The SVM learnt from a random sample of %L1 training rows.</source>
        <translation>Die SVM hat aus einer Zufallsstichprobe von %L1 Trainingszeilen gelernt.</translation>
    </message>
    <message>
        <source>The SVM&apos;s solver stopped before it had settled. Try a lower ν or γ.</source>
        <translation>Der Löser der SVM brach ab, bevor er konvergiert war. Versuchen Sie ein kleineres ν oder γ.</translation>
    </message>
    <message>
        <source>One-class SVM</source>
        <translation>Ein-Klassen-SVM</translation>
    </message>
    <message>
        <source>Draws a boundary around normal traffic, and flags what lies outside.</source>
        <translation>Zieht eine Grenze um normalen Verkehr und meldet, was außerhalb liegt.</translation>
    </message>
    <message>
        <source>Pair surprise</source>
        <translation>Seltene Paare</translation>
    </message>
    <message>
        <source>Flags rows with two values that are each common, but seldom seen together.</source>
        <translation>Meldet Zeilen mit zwei Werten, die jeder für sich häufig, zusammen aber selten sind.</translation>
    </message>
    <message>
        <source>Thresholds for distances and densities come from a random sample of %L1 training rows.</source>
        <translation>Die Schwellen für Abstände und Dichten stammen aus einer Zufallsstichprobe von %L1 Trainingszeilen.</translation>
    </message>
    <message>
        <source>Most benign rows are flagged by %1. The training rows may be too few, or unlike the tested ones, or the settings too tight.</source>
        <translation>Die meisten gutartigen Zeilen werden von %1 gemeldet. Vielleicht gibt es zu wenige Trainingszeilen, sie ähneln den getesteten nicht oder die Einstellungen sind zu eng.</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>The harmonic mean of recall and precision.</source>
        <translation>Das harmonische Mittel aus Trefferquote und Präzision.</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Trefferquote</translation>
    </message>
    <message>
        <source>The share of attacks that were flagged. Also called sensitivity.</source>
        <translation>Der Anteil der Angriffe, die gemeldet wurden. Auch Recall oder Sensitivität genannt.</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Präzision</translation>
    </message>
    <message>
        <source>False alarms</source>
        <translation>Fehlalarme</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>AUROC</source>
        <translation>AUROC</translation>
    </message>
    <message>
        <source>Avg. precision</source>
        <translation>Mittl. Präzision</translation>
    </message>
    <message>
        <source>The area under the precision–recall curve, whatever the threshold.</source>
        <translation>Die Fläche unter der Kurve aus Präzision und Trefferquote, unabhängig von der Schwelle.</translation>
    </message>
    <message>
        <source>Recall at 1%</source>
        <translation>Treffer bei 1&#xa0;%</translation>
    </message>
    <message>
        <source>Specificity</source>
        <translation>Spezifität</translation>
    </message>
    <message>
        <source>Detected share</source>
        <translation>Erkannter Anteil</translation>
    </message>
    <message>
        <source>Prevalence</source>
        <translation>Prävalenz</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>Gemeldet</translation>
    </message>
    <message>
        <source>A split by time needs a column of times, and there is none. Choose another split.</source>
        <translation>Eine Aufteilung nach Zeit braucht eine Zeitspalte, und es gibt keine. Wählen Sie eine andere Aufteilung.</translation>
    </message>
    <message>
        <source>Leaving one attack out needs from 2 to %1 attack classes, and there are %2.</source>
        <translation>Um je einen Angriff auszulassen, braucht es 2 bis %1 Angriffsklassen; es gibt %2.</translation>
    </message>
    <message>
        <source>%1 of %2 folds</source>
        <translation>%1 von %2 Folds</translation>
    </message>
    <message>
        <source>%1 folds</source>
        <translation>%1 Folds</translation>
    </message>
    <message>
        <source>cross-validation, %1</source>
        <translation>Kreuzvalidierung, %1</translation>
    </message>
    <message>
        <source>%1, duplicates kept together</source>
        <translation>%1, Duplikate beisammen</translation>
    </message>
    <message>
        <source>split %L1:1</source>
        <translation>Aufteilung %L1:1</translation>
    </message>
    <message>
        <source>split %L1:1 by time</source>
        <translation>Aufteilung %L1:1 nach Zeit</translation>
    </message>
    <message>
        <source>one attack class left out at a time</source>
        <translation>jeweils eine Angriffsklasse ausgelassen</translation>
    </message>
    <message>
        <source>Every row matches the training filter, so none is left to test.</source>
        <translation>Jede Zeile passt zum Trainingsfilter, also bleibt keine zum Testen.</translation>
    </message>
    <message>
        <source>There are fewer rows (%1) than folds (%2). Use more data.</source>
        <translation>Es gibt weniger Zeilen (%1) als Folds (%2). Verwenden Sie mehr Daten.</translation>
    </message>
    <message>
        <source>There are too few different rows for this split: a part of it would be empty.</source>
        <translation>Für diese Aufteilung gibt es zu wenige verschiedene Zeilen: Ein Teil bliebe leer.</translation>
    </message>
    <message>
        <source>Not every fold was run, so %L1 rows were not scored at all.</source>
        <translation>Nicht jeder Fold wurde ausgeführt, daher blieben %L1 Zeilen unbewertet.</translation>
    </message>
    <message>
        <source>Without labels, each fold is a block of time, so that a burst cannot vouch for itself. Blocks may differ much in what they flag.</source>
        <translation>Ohne Labels ist jeder Fold ein Zeitblock, damit ein Schub nicht für sich selbst bürgen kann. Die Blöcke können sehr verschieden viel melden.</translation>
    </message>
    <message>
        <source>%1, tested where %2</source>
        <translation>%1, getestet bei %2</translation>
    </message>
    <message>
        <source>trained where %1, tested on the rest</source>
        <translation>trainiert bei %1, getestet am Rest</translation>
    </message>
    <message>
        <source>trained where %1, tested where %2</source>
        <translation>trainiert bei %1, getestet bei %2</translation>
    </message>
    <message>
        <source>Baselines</source>
        <translation>Basisverfahren</translation>
    </message>
    <message>
        <source>The two-stage method beside every other benign-only detector.</source>
        <translation>Das zweistufige Verfahren neben jedem anderen Detektor, der nur aus gutartigen Zeilen lernt.</translation>
    </message>
    <message>
        <source>Latent against raw</source>
        <translation>Latent gegen roh</translation>
    </message>
    <message>
        <source>What the autoencoder adds: each detector with and without it.</source>
        <translation>Was der Autoencoder beiträgt: jeder Detektor mit ihm und ohne ihn.</translation>
    </message>
    <message>
        <source>The mixture with 1 to 20 components, on latent and on raw features.</source>
        <translation>Die Mischung mit 1 bis 20 Komponenten, auf latenten und auf rohen Merkmalen.</translation>
    </message>
    <message>
        <source>Percentile</source>
        <translation>Perzentil</translation>
    </message>
    <message>
        <source>The threshold from the 80th to the 99th percentile, on latent and on raw features.</source>
        <translation>Die Schwelle vom 80. bis zum 99. Perzentil, auf latenten und auf rohen Merkmalen.</translation>
    </message>
    <message>
        <source>ν × γ grid</source>
        <translation>Raster ν × γ</translation>
    </message>
    <message>
        <source>The SVM&apos;s two settings, alone and as the first stage.</source>
        <translation>Die beiden Einstellungen der SVM, allein und als erste Stufe.</translation>
    </message>
    <message>
        <source>Three regimes</source>
        <translation>Drei Lernarten</translation>
    </message>
    <message>
        <source>Supervised against benign-only against unlabelled, split 5:1.</source>
        <translation>Überwacht gegen nur gutartig gegen ohne Label, Aufteilung 5:1.</translation>
    </message>
    <message>
        <source>Each of these columns gives the label away by itself, so results may flatter a detector: %1.</source>
        <translation>Jede dieser Spalten verrät allein das Label, sodass die Ergebnisse einem Detektor schmeicheln können: %1.</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>This traffic lacks the times, addresses or reply counts that the model had. Usual values stand in for %1, so the share of false alarms may differ.</source>
        <translation>Diesem Verkehr fehlen die Zeiten, Adressen oder Antwortzähler, die das Modell hatte. Für %1 stehen übliche Werte ein, daher kann der Anteil der Fehlalarme abweichen.</translation>
    </message>
    <message>
        <source>This traffic is unlike the training data, and %1 of it is flagged. Unless that much is an attack, train on traffic from this network. %2 of %3 fields have moved. %4</source>
        <translation>Dieser Verkehr ähnelt den Trainingsdaten nicht, und %1 davon werden gemeldet. Falls nicht so viel davon ein Angriff ist, trainieren Sie mit Verkehr aus diesem Netz. %2 von %3 Feldern haben sich verschoben. %4</translation>
    </message>
    <message>
        <source>The data</source>
        <translation>Die Daten</translation>
    </message>
    <message>
        <source>No column is a number or a category, so there is nothing to learn from.</source>
        <translation>Keine Spalte ist eine Zahl oder eine Kategorie, also gibt es nichts zu lernen.</translation>
    </message>
    <message>
        <source>The model does not fit this file, which lacks %1 of the %2 columns of the training data: %3. Train on the same kind of file as you score.</source>
        <translation>Das Modell passt nicht zu dieser Datei; ihr fehlen %1 der %2 Spalten der Trainingsdaten: %3. Trainieren Sie mit derselben Art von Datei, die Sie bewerten.</translation>
    </message>
    <message>
        <source>a time such as 2025-03-31 or 2025-03-31T14:30:00+02:00</source>
        <translation>eine Zeit wie 2025-03-31 oder 2025-03-31T14:30:00+02:00</translation>
    </message>
    <message>
        <source>&quot;yes&quot; or &quot;no&quot;</source>
        <translation>„yes“ oder „no“</translation>
    </message>
    <message>
        <source>&quot;attack&quot;, &quot;benign&quot; or &quot;unknown&quot;</source>
        <translation>„attack“, „benign“ oder „unknown“</translation>
    </message>
    <message>
        <source>an address, or a network such as 10.0.0.0/8</source>
        <translation>eine Adresse oder ein Netz wie 10.0.0.0/8</translation>
    </message>
    <message>
        <source>For %1, expected %2, not %3.</source>
        <translation>Für %1 wird %2 erwartet, nicht %3.</translation>
    </message>
    <message>
        <source>%1 is text, which has no order. Use ==, &quot;in&quot; or &quot;contains&quot;.</source>
        <translation>%1 ist Text und hat keine Ordnung. Verwenden Sie ==, „in“ oder „contains“.</translation>
    </message>
    <message>
        <source>Write a range with two dots: %1.</source>
        <translation>Schreiben Sie einen Bereich mit zwei Punkten: %1.</translation>
    </message>
    <message>
        <source>%1 is not text. Use ==, &lt;, &gt; or &quot;in&quot;.</source>
        <translation>%1 ist kein Text. Verwenden Sie ==, &lt;, &gt; oder „in“.</translation>
    </message>
    <message>
        <source>No name of a value of %1 contains %2.</source>
        <translation>Kein Name eines Werts von %1 enthält %2.</translation>
    </message>
    <message>
        <source>The range ends before it starts.</source>
        <translation>Der Bereich endet, bevor er beginnt.</translation>
    </message>
    <message>
        <source>Expected an address, not %1.</source>
        <translation>Erwartet wird eine Adresse, nicht %1.</translation>
    </message>
    <message>
        <source>Compare addresses with == or &quot;in&quot;, as in 10.0.0.0/8 or 10.0.0.1..10.0.0.9.</source>
        <translation>Vergleichen Sie Adressen mit == oder „in“, etwa 10.0.0.0/8 oder 10.0.0.1..10.0.0.9.</translation>
    </message>
    <message>
        <source>Expected a comparison after %1, such as == or &quot;is not empty&quot;.</source>
        <translation>Nach %1 wird ein Vergleich erwartet, etwa == oder „is not empty“.</translation>
    </message>
    <message>
        <source>There is no field %1. Did you mean %2?</source>
        <translation>Es gibt kein Feld %1. Meinten Sie %2?</translation>
    </message>
    <message>
        <source>There is no field %1. There are %2.</source>
        <translation>Es gibt kein Feld %1. Es gibt %2.</translation>
    </message>
    <message>
        <source>In the filter, at character %1: %2</source>
        <translation>Im Filter, bei Zeichen %1: %2</translation>
    </message>
    <message>
        <source>a number, or an application such as TLS</source>
        <translation>eine Zahl oder eine Anwendung wie TLS</translation>
    </message>
    <message>
        <source>a number, or flags such as SYN+ACK</source>
        <translation>eine Zahl oder eine Flag-Kombination wie SYN+ACK</translation>
    </message>
    <message>
        <source>a number, or a protocol such as tcp</source>
        <translation>eine Zahl oder ein Protokoll wie tcp</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>A filter may have %L1 characters.</source>
        <translation>Ein Filter darf %L1 Zeichen haben.</translation>
    </message>
    <message>
        <source>&quot;and&quot; or &quot;or&quot;</source>
        <translation>„and“ oder „or“</translation>
    </message>
    <message>
        <source>The closing quote is missing.</source>
        <translation>Das schließende Anführungszeichen fehlt.</translation>
    </message>
    <message>
        <source>Expected %1, but the filter ends.</source>
        <translation>Erwartet wird %1, aber der Filter endet.</translation>
    </message>
    <message>
        <source>Expected %1, not %2.</source>
        <translation>Erwartet wird %1, nicht %2.</translation>
    </message>
    <message>
        <source>Parentheses and &quot;not&quot; may be nested %1 deep.</source>
        <translation>Klammern und „not“ dürfen %1 Ebenen tief geschachtelt sein.</translation>
    </message>
    <message>
        <source>&quot;and&quot;, &quot;or&quot; or &quot;)&quot;</source>
        <translation>„and“, „or“ oder „)“</translation>
    </message>
    <message>
        <source>the name of a field</source>
        <translation>der Name eines Felds</translation>
    </message>
    <message>
        <source>A filter may have %1 comparisons. Put values in a set, as in port in {22, 80}.</source>
        <translation>Ein Filter darf %1 Vergleiche haben. Fassen Sie Werte zu einer Menge zusammen, etwa port in {22, 80}.</translation>
    </message>
    <message>
        <source>&quot;empty&quot;</source>
        <translation>„empty“</translation>
    </message>
    <message>
        <source>&quot;in&quot; or &quot;contains&quot;</source>
        <translation>„in“ oder „contains“</translation>
    </message>
    <message>
        <source>a comparison such as ==, &gt;, &quot;in&quot; or &quot;contains&quot;</source>
        <translation>ein Vergleich wie ==, &gt;, „in“ oder „contains“</translation>
    </message>
    <message>
        <source>another value or &quot;%1&quot;</source>
        <translation>ein weiterer Wert oder „%1“</translation>
    </message>
    <message>
        <source>a value</source>
        <translation>ein Wert</translation>
    </message>
    <message>
        <source>A filter may have %L1 values.</source>
        <translation>Ein Filter darf %L1 Werte haben.</translation>
    </message>
    <message>
        <source>The attack rule “%1” cannot be used. %2</source>
        <translation>Die Angriffsregel „%1“ ist nicht verwendbar. %2</translation>
    </message>
    <message>
        <source>The file was cut short while it was being read.</source>
        <translation>Die Datei wurde während des Lesens gekürzt.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Diese Datei gibt es nicht.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>Die Datei ist nicht lesbar: %1.</translation>
    </message>
    <message>
        <source>Give one label file for each capture, or one for the whole series.</source>
        <translation>Geben Sie eine Labeldatei je Mitschnitt an oder eine für die ganze Serie.</translation>
    </message>
    <message>
        <source>There is no class “%1” to draw from: the rows have no labels.</source>
        <translation>Es gibt keine Klasse „%1“ zum Ziehen: Die Zeilen haben keine Labels.</translation>
    </message>
    <message>
        <source>There is no class “%1” to draw from. The classes are: %2.</source>
        <translation>Es gibt keine Klasse „%1“ zum Ziehen. Die Klassen sind: %2.</translation>
    </message>
    <message>
        <source>The counts per class leave no row.</source>
        <translation>Die Anzahlen je Klasse lassen keine Zeile übrig.</translation>
    </message>
    <message>
        <source>The table has more than %1 columns, which is the limit.</source>
        <translation>Die Tabelle hat mehr als die zulässigen %1 Spalten.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>JSON must have one whole object on each line. “jq -c” writes that, and “jq -c &apos;.[]&apos;” does for a list.</source>
        <translation>JSON muss in jeder Zeile ein ganzes Objekt haben. Das schreibt „jq -c“, für eine Liste „jq -c &apos;.[]&apos;“.</translation>
    </message>
    <message>
        <source>Zeek log</source>
        <translation>Zeek-Log</translation>
    </message>
    <message>
        <source>ARFF</source>
        <translation>ARFF</translation>
    </message>
    <message>
        <source>JSON lines</source>
        <translation>JSON Lines</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>No file was given.</source>
        <translation>Es wurde keine Datei angegeben.</translation>
    </message>
    <message>
        <source>This is a capture among logs. Open it by itself.</source>
        <translation>Dies ist ein Mitschnitt unter Logs. Öffnen Sie ihn einzeln.</translation>
    </message>
    <message>
        <source>Capture, as flows</source>
        <translation>Mitschnitt, als Flows</translation>
    </message>
    <message>
        <source>Capture, as packets</source>
        <translation>Mitschnitt, als Pakete</translation>
    </message>
    <message>
        <source>This is not a capture, as the files before it are.</source>
        <translation>Dies ist kein Mitschnitt, anders als die Dateien davor.</translation>
    </message>
    <message>
        <source>This is a log. Only a capture can be read as packets.</source>
        <translation>Dies ist ein Log. Nur ein Mitschnitt lässt sich als Pakete lesen.</translation>
    </message>
    <message>
        <source>This is a log, and a label file is for the frames of a capture. Label its rows with attack rules (--attack-if).</source>
        <translation>Dies ist ein Log, und eine Labeldatei gilt den Frames eines Mitschnitts. Labeln Sie seine Zeilen mit Angriffsregeln (--attack-if).</translation>
    </message>
    <message>
        <source>Another table starts here. Save it as a file of its own.</source>
        <translation>Hier beginnt eine weitere Tabelle. Speichern Sie sie als eigene Datei.</translation>
    </message>
    <message>
        <source>There is a header, but no rows.</source>
        <translation>Es gibt eine Kopfzeile, aber keine Zeilen.</translation>
    </message>
    <message>
        <source>This is not a known flow log. To read it as a table, open it by itself.</source>
        <translation>Dies ist kein bekanntes Flow-Log. Um es als Tabelle zu lesen, öffnen Sie es einzeln.</translation>
    </message>
    <message>
        <source>FlowSieve wrote this file. To read it, open it by itself.</source>
        <translation>FlowSieve hat diese Datei geschrieben. Um sie zu lesen, öffnen Sie sie einzeln.</translation>
    </message>
    <message>
        <source>A width must be between 1 and the number of columns.</source>
        <translation>Eine Breite muss zwischen 1 und der Spaltenzahl liegen.</translation>
    </message>
    <message>
        <source>This is not a JSON object (%1).</source>
        <translation>Dies ist kein JSON-Objekt (%1).</translation>
    </message>
    <message>
        <source>There is no built-in dialect “%1” to extend.</source>
        <translation>Es gibt keinen eingebauten Dialekt „%1“ zum Erweitern.</translation>
    </message>
    <message>
        <source>A column has no name.</source>
        <translation>Eine Spalte hat keinen Namen.</translation>
    </message>
    <message>
        <source>The key “%1” is not one of: %2.</source>
        <translation>Der Schlüssel „%1“ ist keiner von diesen: %2.</translation>
    </message>
    <message>
        <source>“%1” must be a list in square brackets.</source>
        <translation>„%1“ muss eine Liste in eckigen Klammern sein.</translation>
    </message>
    <message>
        <source>The pattern “%1” is not valid: %2.</source>
        <translation>Das Muster „%1“ ist ungültig: %2.</translation>
    </message>
    <message>
        <source>“%1” is not one of: %2.</source>
        <translation>„%1“ ist keines von diesen: %2.</translation>
    </message>
    <message>
        <source>Rows skipped for having too few or too many cells</source>
        <translation>Wegen zu weniger oder zu vieler Zellen übersprungene Zeilen</translation>
    </message>
    <message>
        <source>Rows skipped for a quote that is never closed</source>
        <translation>Wegen eines offenen Anführungszeichens übersprungene Zeilen</translation>
    </message>
    <message>
        <source>Rows skipped for not being a JSON object</source>
        <translation>Übersprungene Zeilen, die kein JSON-Objekt sind</translation>
    </message>
    <message>
        <source>Rows skipped for holding totals or no number at all</source>
        <translation>Übersprungene Zeilen mit Summen oder ganz ohne Zahl</translation>
    </message>
    <message>
        <source>Records skipped for not being flows</source>
        <translation>Übersprungene Einträge, die keine Flows sind</translation>
    </message>
    <message>
        <source>Lines above the table left out</source>
        <translation>Ausgelassene Zeilen über der Tabelle</translation>
    </message>
    <message>
        <source>Repeated headers left out</source>
        <translation>Ausgelassene wiederholte Kopfzeilen</translation>
    </message>
    <message>
        <source>Empty cells</source>
        <translation>Leere Zellen</translation>
    </message>
    <message>
        <source>Infinite cells</source>
        <translation>Unendliche Zellen</translation>
    </message>
    <message>
        <source>Unreadable cells, taken as missing</source>
        <translation>Unlesbare Zellen, als fehlend gewertet</translation>
    </message>
    <message>
        <source>Numbers taken as missing until you choose the decimal mark</source>
        <translation>Zahlen, die als fehlend gelten, bis Sie das Dezimalzeichen wählen</translation>
    </message>
    <message>
        <source>Dates taken as missing until you choose whether day or month comes first</source>
        <translation>Datumsangaben, die als fehlend gelten, bis Sie wählen, ob Tag oder Monat zuerst steht</translation>
    </message>
    <message>
        <source>Values left out because the first records do not have their key</source>
        <translation>Ausgelassene Werte, deren Schlüssel in den ersten Einträgen fehlt</translation>
    </message>
    <message>
        <source>Rows whose class was merged into one, past the limit of %1 classes</source>
        <translation>Zeilen, deren Klassen jenseits der Grenze von %1 Klassen zusammengelegt wurden</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>lines %1</source>
        <translation>Zeilen %1</translation>
    </message>
    <message>
        <source>%1; the first is “%2”</source>
        <translation>%1; zuerst „%2“</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>%1: %2 (%3).</source>
        <translation>%1: %2 (%3).</translation>
    </message>
    <message>
        <source>Expected a frame number and then a label, such as “17,1” or “17,Replay”.</source>
        <translation>Erwartet werden eine Frame-Nummer und dann ein Label, etwa „17,1“ oder „17,Replay“.</translation>
    </message>
    <message>
        <source>%1 labels frames up to number %2, but there are %3. Check that it belongs to this capture.</source>
        <translation>%1 labelt Frames bis Nummer %2, es gibt aber %3. Prüfen Sie, ob die Datei zu diesem Mitschnitt gehört.</translation>
    </message>
    <message>
        <source>The attack rules read columns that also reach the detector, which flatters its results: %1. To keep a column from it, give it the role “identifier”.</source>
        <translation>Die Angriffsregeln lesen Spalten, die auch den Detektor erreichen; das schönt seine Ergebnisse: %1. Um ihm eine Spalte vorzuenthalten, geben Sie ihr die Rolle Kennung („identifier“).</translation>
    </message>
    <message>
        <source>No row matches an attack rule. Frames that are in no flow, such as ARP, are rows only among packet records (--packets).</source>
        <translation>Keine Zeile passt zu einer Angriffsregel. Frames ohne Flow, etwa ARP, werden nur paketweise zu Zeilen (--packets).</translation>
    </message>
    <message>
        <source>Files skipped: %1. %2</source>
        <translation>Übersprungene Dateien: %1. %2</translation>
    </message>
    <message>
        <source>Columns that are not part of %1, and are ignored until you give them a role: %2.</source>
        <translation>Spalten, die nicht zu %1 gehören und ignoriert werden, bis Sie ihnen eine Rolle geben: %2.</translation>
    </message>
    <message>
        <source>Columns that count as identifiers, and so reach no detector: %1.</source>
        <translation>Spalten, die als Kennungen gelten und daher keinen Detektor erreichen: %1.</translation>
    </message>
    <message>
        <source>The choices that you made earlier for these columns were applied.</source>
        <translation>Ihre frühere Auswahl für diese Spalten wurde angewendet.</translation>
    </message>
    <message>
        <source>A random draw per class kept %1 of %2 rows.</source>
        <translation>Eine Zufallsziehung je Klasse behielt %1 von %2 Zeilen.</translation>
    </message>
    <message>
        <source>There are too few flows to learn from. One row per packet (--packets) gives %1 rows.</source>
        <translation>Es gibt zu wenige Flows zum Lernen. Eine Zeile je Paket (--packets) ergibt %1 Zeilen.</translation>
    </message>
    <message>
        <source>This is a spreadsheet. Save the sheet as CSV.</source>
        <translation>Dies ist eine Arbeitsmappe. Speichern Sie das Blatt als CSV.</translation>
    </message>
    <message>
        <source>The folder holds no files.</source>
        <translation>Der Ordner enthält keine Dateien.</translation>
    </message>
    <message>
        <source>Of Zeek&apos;s files, only conn logs hold flows.</source>
        <translation>Von den Dateien von Zeek enthalten nur conn-Logs Flows.</translation>
    </message>
    <message>
        <source>The same file is read only once.</source>
        <translation>Dieselbe Datei wird nur einmal gelesen.</translation>
    </message>
    <message>
        <source>This is a binary nfdump file. Convert it with “nfdump -r FILE -o csv &gt; flows.csv”.</source>
        <translation>Dies ist eine binäre nfdump-Datei. Wandeln Sie sie mit „nfdump -r FILE -o csv &gt; flows.csv“ um.</translation>
    </message>
    <message>
        <source>This is nfdump&apos;s text for reading, which rounds its numbers. Export the flows with “nfdump -r FILE -o csv &gt; flows.csv”.</source>
        <translation>Dies ist die Leseansicht von nfdump, die ihre Zahlen rundet. Exportieren Sie die Flows mit „nfdump -r FILE -o csv &gt; flows.csv“.</translation>
    </message>
    <message>
        <source>This is a Parquet file. Export it as CSV.</source>
        <translation>Dies ist eine Parquet-Datei. Exportieren Sie sie als CSV.</translation>
    </message>
    <message>
        <source>This is a database or a workspace, not a flow log.</source>
        <translation>Dies ist eine Datenbank oder ein Arbeitsbereich, kein Flow-Log.</translation>
    </message>
    <message>
        <source>This is a binary file, not a flow log in text such as CSV or JSON lines.</source>
        <translation>Dies ist eine Binärdatei, kein Flow-Log in Textform wie CSV oder JSON Lines.</translation>
    </message>
    <message>
        <source>The name is not that of a log.</source>
        <translation>Der Name ist nicht der eines Logs.</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>There is no column “%1”. The columns are: %2.</source>
        <translation>Es gibt keine Spalte „%1“. Die Spalten sind: %2.</translation>
    </message>
    <message>
        <source>The columns differ from those at the start of %1.</source>
        <translation>Die Spalten weichen von denen am Anfang von %1 ab.</translation>
    </message>
    <message>
        <source>Missing here: %1.</source>
        <translation>Hier fehlen: %1.</translation>
    </message>
    <message>
        <source>Only here: %1.</source>
        <translation>Nur hier: %1.</translation>
    </message>
    <message>
        <source>Open them separately.</source>
        <translation>Öffnen Sie sie getrennt.</translation>
    </message>
    <message>
        <source>The line is longer than %1 MiB. A log has one record on each line.</source>
        <translation>Die Zeile ist länger als %1 MiB. Ein Log hat einen Eintrag je Zeile.</translation>
    </message>
    <message>
        <source>The compressed data is cut off or corrupt (%1). Copy or download the file again.</source>
        <translation>Die komprimierten Daten sind abgeschnitten oder beschädigt (%1). Kopieren oder laden Sie die Datei erneut.</translation>
    </message>
    <message>
        <source>it ends early</source>
        <translation>sie enden zu früh</translation>
    </message>
    <message>
        <source>The file unpacks to more than %1 times its size, which no real log does. If you trust it, unpack it first.</source>
        <translation>Die Datei wächst beim Entpacken auf mehr als das %1-Fache, was kein echtes Log tut. Wenn Sie ihr trauen, entpacken Sie sie zuerst.</translation>
    </message>
    <message>
        <source>The archive has a password. Unpack it first.</source>
        <translation>Das Archiv hat ein Passwort. Entpacken Sie es zuerst.</translation>
    </message>
    <message>
        <source>The file is packed more than %1 layers deep. Unpack it first.</source>
        <translation>Die Datei ist mehr als %1 Ebenen tief gepackt. Entpacken Sie sie zuerst.</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Schichten</translation>
    </message>
    <message>
        <source>Inputs kept</source>
        <translation>Behaltene Eingänge</translation>
    </message>
    <message>
        <source>A false-alarm budget of %L1% needs at least %L2 training rows, and there were too few. Up to %L3% of normal rows may be flagged.</source>
        <translation>Ein Fehlalarm-Budget von %L1&#xa0;% braucht mindestens %L2 Trainingszeilen, und es gab zu wenige. Bis zu %L3&#xa0;% der normalen Zeilen können gemeldet werden.</translation>
    </message>
    <message>
        <source>There is no detector &quot;%1&quot;. There are %2, and pairs such as gmm-or-ae. A name may end in @raw or @latent, and in @unlabelled.</source>
        <translation>Es gibt keinen Detektor „%1“. Es gibt %2 sowie Paare wie gmm-or-ae. Ein Name darf auf @raw oder @latent und auf @unlabelled enden.</translation>
    </message>
    <message>
        <source>%1 cannot work on %2 features.</source>
        <translation>%1 kann nicht mit Merkmalen der Art %2 arbeiten.</translation>
    </message>
    <message>
        <source>%1 learns from labels, so it cannot be trained unlabelled.</source>
        <translation>%1 lernt aus Labels und lässt sich daher nicht ohne sie trainieren.</translation>
    </message>
    <message>
        <source>%1 cannot be a member of %2.</source>
        <translation>%1 kann nicht Teil von %2 sein.</translation>
    </message>
    <message>
        <source>%1, on latent vectors</source>
        <translation>%1, auf latenten Vektoren</translation>
    </message>
    <message>
        <source>%1, on raw features</source>
        <translation>%1, auf Rohmerkmalen</translation>
    </message>
    <message>
        <source>Self-tuning sum of %1</source>
        <translation>Selbsteinstellende Summe aus %1</translation>
    </message>
    <message>
        <source>%1 AND %2</source>
        <translation>%1 UND %2</translation>
    </message>
    <message>
        <source>%1 OR %2</source>
        <translation>%1 ODER %2</translation>
    </message>
    <message>
        <source>benign-only</source>
        <translation>nur gutartig</translation>
    </message>
    <message>
        <source>supervised</source>
        <translation>überwacht</translation>
    </message>
    <message>
        <source>The model holds the names of the training files and of their columns, the usual range of each number, and the common values of each category.</source>
        <translation>Das Modell enthält die Namen der Trainingsdateien und ihrer Spalten, den üblichen Bereich jeder Zahl und die häufigen Werte jeder Kategorie.</translation>
    </message>
    <message>
        <source>It also holds training rows in encoded form, from which these can be read back.</source>
        <translation>Es enthält auch Trainingszeilen in kodierter Form, aus der sie sich zurückgewinnen lassen.</translation>
    </message>
    <message>
        <source>It holds no addresses.</source>
        <translation>Es enthält keine Adressen.</translation>
    </message>
    <message>
        <source>It holds addresses, since it learnt from these columns: %1.</source>
        <translation>Es enthält Adressen, da es aus diesen Spalten gelernt hat: %1.</translation>
    </message>
    <message>
        <source>This is not a FlowSieve model. Make one with &quot;flowsieve-cli train&quot;.</source>
        <translation>Dies ist kein FlowSieve-Modell. Erzeugen Sie eines mit „flowsieve-cli train“.</translation>
    </message>
    <message>
        <source>This model was saved by a newer FlowSieve. Update FlowSieve to use it.</source>
        <translation>Dieses Modell stammt aus einem neueren FlowSieve. Aktualisieren Sie FlowSieve, um es zu verwenden.</translation>
    </message>
    <message>
        <source>The model is damaged or cut short: its checksum does not match.</source>
        <translation>Das Modell ist beschädigt oder unvollständig: Seine Prüfsumme stimmt nicht.</translation>
    </message>
    <message>
        <source>Cannot open the model: %1.</source>
        <translation>Das Modell lässt sich nicht öffnen: %1.</translation>
    </message>
    <message>
        <source>No model is larger than %1 MiB, and this file is.</source>
        <translation>Kein Modell ist größer als %1 MiB, diese Datei aber schon.</translation>
    </message>
    <message>
        <source>There is no setting &quot;%1&quot;. There are %2.</source>
        <translation>Es gibt keine Einstellung „%1“. Es gibt %2.</translation>
    </message>
    <message>
        <source>A sweep needs values to try, as in nu=0.01,0.05,0.1, but &quot;%1&quot; has none.</source>
        <translation>Eine Messreihe braucht Werte, etwa nu=0.01,0.05,0.1, aber „%1“ hat keine.</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>auto</translation>
    </message>
    <message>
        <source>Choose at least one detector.</source>
        <translation>Wählen Sie mindestens einen Detektor.</translation>
    </message>
    <message>
        <source>A sweep varies one setting, or two different ones.</source>
        <translation>Eine Messreihe variiert eine Einstellung oder zwei verschiedene.</translation>
    </message>
    <message>
        <source>A sweep over %1 would change nothing: these detectors and this split do not use it.</source>
        <translation>Eine Messreihe über %1 würde nichts ändern: Diese Detektoren und diese Aufteilung verwenden die Einstellung nicht.</translation>
    </message>
    <message>
        <source>A sweep may have %1 points; this one has %2.</source>
        <translation>Eine Messreihe darf %1 Punkte haben; diese hat %2.</translation>
    </message>
    <message>
        <source>Shuffled folds</source>
        <translation>Gemischte Folds</translation>
    </message>
    <message>
        <source>Duplicates together</source>
        <translation>Duplikate beisammen</translation>
    </message>
    <message>
        <source>One split by ratio</source>
        <translation>Einmal nach Verhältnis</translation>
    </message>
    <message>
        <source>One split by time</source>
        <translation>Einmal nach Zeit</translation>
    </message>
    <message>
        <source>Leave one attack out</source>
        <translation>Je einen Angriff auslassen</translation>
    </message>
    <message>
        <source>False-alarm budget</source>
        <translation>Fehlalarm-Budget</translation>
    </message>
    <message>
        <source>By spread</source>
        <translation>Nach Streuung</translation>
    </message>
    <message>
        <source>By range</source>
        <translation>Nach Spannweite</translation>
    </message>
    <message>
        <source>Scaling</source>
        <translation>Skalierung</translation>
    </message>
    <message>
        <source>How auto puts the columns&apos; numbers on one scale.</source>
        <translation>Wie auto die Zahlen der Spalten auf eine Skala bringt.</translation>
    </message>
    <message>
        <source>Used</source>
        <translation>Verwendet</translation>
    </message>
    <message>
        <source>Ignored</source>
        <translation>Ignoriert</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>Kontext</translation>
    </message>
    <message>
        <source>Each source&apos;s recent rate, fan-out, regularity and failures, where rows have times.</source>
        <translation>Jüngste Rate, Zahl der Ziele, Regelmäßigkeit und Fehlschläge jeder Quelle, sofern die Zeilen Zeiten haben.</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>Ausgesondert</translation>
    </message>
    <message>
        <source>Learnt</source>
        <translation>Gelernt</translation>
    </message>
    <message>
        <source>Bursts</source>
        <translation>Schübe</translation>
    </message>
    <message>
        <source>Training rows that one host sent at one time, unlike any others.</source>
        <translation>Trainingszeilen, die ein Host zu einer Zeit gesendet hat und die keinen anderen ähneln.</translation>
    </message>
    <message>
        <source>Trim</source>
        <translation>Beschnitt</translation>
    </message>
    <message>
        <source>The strangest share of training rows is not learnt. Try 0.02 if attacks may hide among them.</source>
        <translation>Dieser auffälligste Anteil der Trainingszeilen wird nicht gelernt. Versuchen Sie 2%, wenn sich Angriffe darunter verbergen könnten.</translation>
    </message>
    <message>
        <source>The share of training rows, in %, that stays under the threshold. Higher flags less.</source>
        <translation>Der Anteil der Trainingszeilen in %, der unter der Schwelle bleibt. Höher meldet weniger.</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Aufteilung</translation>
    </message>
    <message>
        <source>How rows are divided between training and testing.</source>
        <translation>Wie die Zeilen auf Training und Test verteilt werden.</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>Folds</translation>
    </message>
    <message>
        <source>Each part of the data is tested by a model trained on the others.</source>
        <translation>Jeder Teil der Daten wird von einem Modell getestet, das mit den übrigen trainiert wurde.</translation>
    </message>
    <message>
        <source>Folds to run</source>
        <translation>Auszuführende Folds</translation>
    </message>
    <message>
        <source>Run only the first few folds, for a quick look. 0 runs all.</source>
        <translation>Für einen schnellen Blick nur die ersten Folds ausführen. 0 führt alle aus.</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>Verhältnis</translation>
    </message>
    <message>
        <source>Training rows for each tested row: 5 means 5:1.</source>
        <translation>Trainingszeilen je getesteter Zeile: 5 bedeutet 5:1.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>The same data, settings and seed give the same result.</source>
        <translation>Gleiche Daten, Einstellungen und Startwerte ergeben dasselbe Ergebnis.</translation>
    </message>
    <message>
        <source>The rows that are least like the others</source>
        <translation>Die Zeilen, die den übrigen am wenigsten ähneln</translation>
    </message>
    <message>
        <source>Training read a random sample of %L1 rows.</source>
        <translation>Das Training las eine Zufallsstichprobe von %L1 Zeilen.</translation>
    </message>
    <message>
        <source>Looking for suspect training rows</source>
        <translation>Verdächtige Trainingszeilen werden gesucht</translation>
    </message>
    <message>
        <source>Training the autoencoder</source>
        <translation>Autoencoder wird trainiert</translation>
    </message>
    <message>
        <source>Fitting: %1</source>
        <translation>Anpassung: %1</translation>
    </message>
    <message>
        <source>No row matches the filter: %1</source>
        <translation>Keine Zeile passt zum Filter: %1</translation>
    </message>
    <message>
        <source>Training needs at least %1 rows, and has only %2.</source>
        <translation>Das Training braucht mindestens %1 Zeilen und hat nur %2.</translation>
    </message>
    <message>
        <source>There are no benign rows, and training needs at least %1. The classes are: %2. If one of them is normal traffic, say so with --benign VALUE, or with Change roles on the Data page.</source>
        <translation>Es gibt keine gutartigen Zeilen, und das Training braucht mindestens %1. Die Klassen sind: %2. Ist eine davon normaler Verkehr, geben Sie das mit --benign VALUE an oder mit „Rollen ändern“ auf der Seite „Daten“.</translation>
    </message>
    <message>
        <source>Supervised detectors need labels, and these rows have none.</source>
        <translation>Überwachte Detektoren brauchen Labels, und diese Zeilen haben keine.</translation>
    </message>
    <message>
        <source>Training needs at least %1 benign rows besides those that are tested, and has only %2.</source>
        <translation>Das Training braucht neben den getesteten mindestens %1 gutartige Zeilen und hat nur %2.</translation>
    </message>
    <message>
        <source>Supervised detectors need at least %1 attack rows to train on, and have %2.</source>
        <translation>Überwachte Detektoren brauchen zum Trainieren mindestens %1 Angriffszeilen und haben %2.</translation>
    </message>
    <message>
        <source>Layers (--layers) must be up to %1 widths from 1 to %2, such as 210-140-70, not &quot;%3&quot;.</source>
        <translation>Die Schichten (--layers) müssen bis zu %1 Breiten von 1 bis %2 sein, etwa 210-140-70, nicht „%3“.</translation>
    </message>
    <message>
        <source>The training module cannot be loaded: %1</source>
        <translation>Das Trainingsmodul lässt sich nicht laden: %1</translation>
    </message>
    <message>
        <source>The network&apos;s loss grew without bound. Use a lower learning rate.</source>
        <translation>Der Verlust des Netzes wuchs unbegrenzt. Verwenden Sie eine kleinere Lernrate.</translation>
    </message>
    <message>
        <source>Training failed: %1</source>
        <translation>Das Training ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>Epochen</translation>
    </message>
    <message>
        <source>Passes over the training rows. Fewer are faster and rougher.</source>
        <translation>Durchgänge durch die Trainingszeilen. Weniger sind schneller und gröber.</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>Batchgröße</translation>
    </message>
    <message>
        <source>Rows in each training step.</source>
        <translation>Zeilen je Trainingsschritt.</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>Lernrate</translation>
    </message>
    <message>
        <source>Adam&apos;s step size. Lower it if the loss jumps about.</source>
        <translation>Die Schrittweite von Adam. Verringern Sie sie, wenn der Verlust springt.</translation>
    </message>
    <message>
        <source>The model is damaged: its parts do not fit together. Train it again.</source>
        <translation>Das Modell ist beschädigt: Seine Teile passen nicht zusammen. Trainieren Sie es erneut.</translation>
    </message>
    <message>
        <source>Converting</source>
        <translation>Wird umgewandelt</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>Simulating an office</source>
        <translation>Ein Büro wird simuliert</translation>
    </message>
    <message>
        <source>Simulated office</source>
        <translation>Simuliertes Büro</translation>
    </message>
    <message>
        <source>Loading the data</source>
        <translation>Daten werden geladen</translation>
    </message>
    <message>
        <source>Storing the data</source>
        <translation>Daten werden gespeichert</translation>
    </message>
    <message>
        <source>Preparing</source>
        <translation>Wird vorbereitet</translation>
    </message>
    <message>
        <source>Storing the run</source>
        <translation>Lauf wird gespeichert</translation>
    </message>
    <message>
        <source>Rows are written as CSV or as JSON Lines, not as .%1. Choose a name that ends in .csv or .jsonl.</source>
        <translation>Zeilen werden als CSV oder JSON Lines geschrieben, nicht als .%1. Wählen Sie einen Namen mit der Endung .csv oder .jsonl.</translation>
    </message>
    <message>
        <source>The model was trained on a log. If another program made that log, its flows differ from these in many small ways, and a model trained on a capture will do better.</source>
        <translation>Das Modell wurde mit einem Log trainiert. Stammt es von einem anderen Programm, weichen dessen Flows in vielen Kleinigkeiten von diesen ab, und ein mit einem Mitschnitt trainiertes Modell schneidet besser ab.</translation>
    </message>
    <message>
        <source>The model was trained on flows with timeouts of %1 s idle and %2 s active, and these have others. Give it the capture itself.</source>
        <translation>Das Modell wurde mit Flows trainiert, deren Zeitlimits %1 s (Ruhe) und %2 s (Dauer) waren; diese haben andere. Geben Sie ihm den Mitschnitt selbst.</translation>
    </message>
    <message>
        <source>The model was trained on single packets, and these are flows. Give it the capture that they were made from, or train a model on these flows.</source>
        <translation>Das Modell wurde mit einzelnen Paketen trainiert, und dies sind Flows. Geben Sie ihm den Mitschnitt, aus dem sie stammen, oder trainieren Sie ein Modell mit diesen Flows.</translation>
    </message>
    <message>
        <source>The model was trained on flows, and these are single packets. Read the capture as flows (without --packets), or train a model on packets.</source>
        <translation>Das Modell wurde mit Flows trainiert, und dies sind einzelne Pakete. Lesen Sie den Mitschnitt als Flows (ohne --packets), oder trainieren Sie ein Modell mit Paketen.</translation>
    </message>
    <message>
        <source>The model was trained on the flows of a capture, and this log has other columns. Give it a capture, or train a model on a log like this one.</source>
        <translation>Das Modell wurde mit den Flows eines Mitschnitts trainiert, und dieses Log hat andere Spalten. Geben Sie ihm einen Mitschnitt, oder trainieren Sie ein Modell mit einem Log wie diesem.</translation>
    </message>
    <message>
        <source>The model was trained on a log with other columns than the flows of a capture have. Make the same kind of log from the capture (for Zeek, “zeek -r FILE”), or train a model on a capture.</source>
        <translation>Das Modell wurde mit einem Log trainiert, das andere Spalten hat als die Flows eines Mitschnitts. Erzeugen Sie aus dem Mitschnitt ein gleichartiges Log (bei Zeek mit „zeek -r FILE“), oder trainieren Sie ein Modell mit einem Mitschnitt.</translation>
    </message>
    <message>
        <source>The workspace cannot be made: its folder is missing or read-only.</source>
        <translation>Der Arbeitsbereich lässt sich nicht anlegen: Sein Ordner fehlt oder ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>The data set is no longer in the workspace.</source>
        <translation>Der Datensatz ist nicht mehr im Arbeitsbereich.</translation>
    </message>
    <message>
        <source>This row comes from a log and has no addresses, so its packets cannot be found.</source>
        <translation>Diese Zeile stammt aus einem Log und hat keine Adressen, daher sind ihre Pakete nicht zu finden.</translation>
    </message>
    <message>
        <source>This row comes from a log, which holds no packets. Attach the captures of that time.</source>
        <translation>Diese Zeile stammt aus einem Log, das keine Pakete enthält. Verknüpfen Sie die Mitschnitte dieser Zeit.</translation>
    </message>
    <message>
        <source>This is not a capture.</source>
        <translation>Dies ist kein Mitschnitt.</translation>
    </message>
    <message>
        <source>The capture is no longer there.</source>
        <translation>Der Mitschnitt ist nicht mehr vorhanden.</translation>
    </message>
    <message>
        <source>No packet in %1 has the addresses, ports and time of this row.</source>
        <translation>Kein Paket in %1 hat die Adressen, Ports und die Zeit dieser Zeile.</translation>
    </message>
    <message>
        <source>request</source>
        <translation>Anfrage</translation>
    </message>
    <message>
        <source>reply</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>type %1, code %2</source>
        <translation>Typ %1, Code %2</translation>
    </message>
    <message>
        <source>%1 bytes of data</source>
        <translation>%1 Bytes Daten</translation>
    </message>
    <message>
        <source>fragment</source>
        <translation>Fragment</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 an %2</translation>
    </message>
    <message>
        <source>At %1, %2 was not fitted. %3</source>
        <translation>An %1 wurde %2 nicht angepasst. %3</translation>
    </message>
    <message>
        <source>No verdict changes what this model learns from. Mark some false alarms as benign first.</source>
        <translation>Kein Urteil ändert, woraus dieses Modell lernt. Markieren Sie zuerst einige Fehlalarme als gutartig.</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Wird bewertet</translation>
    </message>
    <message>
        <source>This model does not know what is usual, so it can give no reasons. Train it again.</source>
        <translation>Dieses Modell weiß nicht, was üblich ist, und kann daher keine Gründe nennen. Trainieren Sie es erneut.</translation>
    </message>
    <message>
        <source>seldom with the other values</source>
        <translation>selten zusammen mit den übrigen Werten</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>%1–%2</source>
        <translation>%1–%2</translation>
    </message>
    <message>
        <source>never seen in training, usually %1</source>
        <translation>im Training nie gesehen, meist %1</translation>
    </message>
    <message>
        <source>usually %1</source>
        <translation>meist %1</translation>
    </message>
    <message>
        <source> or </source>
        <translation> oder </translation>
    </message>
    <message>
        <source>%1 %2; %3</source>
        <translation>%1 %2; %3</translation>
    </message>
    <message>
        <source>No single field stands out</source>
        <translation>Kein einzelnes Feld fällt auf</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>%1–%2 bytes</source>
        <translation>%1–%2 Bytes</translation>
    </message>
    <message>
        <source>%1 sources</source>
        <translation>%1 Quellen</translation>
    </message>
    <message>
        <source>%1 hosts</source>
        <translation>%1 Hosts</translation>
    </message>
    <message>
        <source>%1 ports</source>
        <translation>%1 Ports</translation>
    </message>
    <message>
        <source>%1 → %2 on %3</source>
        <comment>source, ports, target</comment>
        <translation>%1 → %2 auf %3</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>%1 → %2 on %3</source>
        <comment>source, target, service</comment>
        <translation>%1 → %2 auf %3</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Angriff</translation>
    </message>
    <message>
        <source>Unsure</source>
        <translation>Unklar</translation>
    </message>
    <message>
        <source>The workspace is damaged: row %1 of a data set is missing.</source>
        <translation>Der Arbeitsbereich ist beschädigt: Zeile %1 eines Datensatzes fehlt.</translation>
    </message>
    <message>
        <source>This is not a FlowSieve workspace.</source>
        <translation>Dies ist kein FlowSieve-Arbeitsbereich.</translation>
    </message>
    <message>
        <source>This workspace was saved by a newer FlowSieve. Update FlowSieve to open it.</source>
        <translation>Dieser Arbeitsbereich stammt aus einem neueren FlowSieve. Aktualisieren Sie FlowSieve, um ihn zu öffnen.</translation>
    </message>
    <message>
        <source>The workspace is damaged or cut short. Use a backup, or salvage a copy with the “.recover” command of sqlite3.</source>
        <translation>Der Arbeitsbereich ist beschädigt oder unvollständig. Verwenden Sie eine Sicherung, oder retten Sie eine Kopie mit dem Befehl „.recover“ von sqlite3.</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Lauf %1</translation>
    </message>
    <message>
        <source>scored by a saved model</source>
        <translation>von einem gespeicherten Modell bewertet</translation>
    </message>
    <message>
        <source>tested on a second data set</source>
        <translation>an einem zweiten Datensatz getestet</translation>
    </message>
    <message>
        <source>The run is no longer in the workspace.</source>
        <translation>Der Lauf ist nicht mehr im Arbeitsbereich.</translation>
    </message>
    <message>
        <source>The table “%1” has a column or an index that computes its values. FlowSieve makes none, and opens no workspace with one.</source>
        <translation>Die Tabelle „%1“ hat eine Spalte oder einen Index mit berechneten Werten. FlowSieve legt so etwas nicht an und öffnet keinen solchen Arbeitsbereich.</translation>
    </message>
    <message>
        <source>The workspace is not there.</source>
        <translation>Der Arbeitsbereich ist nicht vorhanden.</translation>
    </message>
    <message>
        <source>The workspace or its folder is read-only. Copy it to where you may write.</source>
        <translation>Der Arbeitsbereich oder sein Ordner ist schreibgeschützt. Kopieren Sie ihn an einen Ort, an dem Sie schreiben dürfen.</translation>
    </message>
    <message>
        <source>The disk is full. The workspace keeps everything that was finished before.</source>
        <translation>Der Datenträger ist voll. Der Arbeitsbereich behält alles, was zuvor fertig wurde.</translation>
    </message>
    <message>
        <source>Another program is holding the workspace locked. Close it and try again.</source>
        <translation>Ein anderes Programm hält den Arbeitsbereich gesperrt. Schließen Sie es und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The workspace cannot be used: %1.</source>
        <translation>Der Arbeitsbereich ist nicht verwendbar: %1.</translation>
    </message>
    <message>
        <source>This file is not a workspace, and stays as it is. Choose another name.</source>
        <translation>Diese Datei ist kein Arbeitsbereich und bleibt unverändert. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Shift+Enter begins a new line.</source>
        <translation>Umschalt+Eingabe beginnt eine neue Zeile.</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 weitere</translation>
    </message>
    <message>
        <source>%1 ± %2</source>
        <translation>%1 ± %2</translation>
    </message>
    <message>
        <source>Recall by attack class</source>
        <translation>Trefferquote nach Angriffsklasse</translation>
    </message>
    <message>
        <source>There are no labelled attacks among the tested rows.</source>
        <translation>Unter den getesteten Zeilen sind keine gelabelten Angriffe.</translation>
    </message>
    <message>
        <source>The %1 largest classes</source>
        <translation>Die %1 größten Klassen</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>The tested rows have no labels.</source>
        <translation>Die getesteten Zeilen haben keine Labels.</translation>
    </message>
    <message>
        <source>ROC curves</source>
        <translation>ROC-Kurven</translation>
    </message>
    <message>
        <source>Precision–recall curves</source>
        <translation>Kurven aus Präzision und Trefferquote</translation>
    </message>
    <message>
        <source>Curves need both benign rows and attacks.</source>
        <translation>Kurven brauchen gutartige Zeilen und Angriffe.</translation>
    </message>
    <message>
        <source>%1 attack, %2 benign</source>
        <translation>%1 Angriff, %2 gutartig</translation>
    </message>
    <message>
        <source>Flagged by</source>
        <translation>Gemeldet von</translation>
    </message>
    <message>
        <source>but passed by</source>
        <translation>aber durchgelassen von</translation>
    </message>
    <message>
        <source>Disagreements</source>
        <translation>Abweichungen</translation>
    </message>
    <message>
        <source>It takes two detectors to disagree. Train more, or add a run.</source>
        <translation>Für Abweichungen braucht es zwei Detektoren. Trainieren Sie weitere, oder fügen Sie einen Lauf hinzu.</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Wird gezählt…</translation>
    </message>
    <message>
        <source>Latent space</source>
        <translation>Latenter Raum</translation>
    </message>
    <message>
        <source>The chosen run trained no autoencoder.</source>
        <translation>Der gewählte Lauf hat keinen Autoencoder trainiert.</translation>
    </message>
    <message>
        <source>Unlabelled</source>
        <translation>Ohne Label</translation>
    </message>
    <message>
        <source>First principal component, in a sample of the first fold&apos;s tested rows</source>
        <translation>Erste Hauptkomponente, in einer Stichprobe der getesteten Zeilen des ersten Folds</translation>
    </message>
    <message>
        <source>Second principal component</source>
        <translation>Zweite Hauptkomponente</translation>
    </message>
    <message>
        <source>Measures</source>
        <translation>Kennzahlen</translation>
    </message>
    <message>
        <source>Detectors</source>
        <translation>Detektoren</translation>
    </message>
    <message>
        <source>Tested by</source>
        <translation>Testverfahren</translation>
    </message>
    <message>
        <source>Excluded</source>
        <translation>Ausgeschlossen</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Messreihe</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Einstellung</translation>
    </message>
    <message>
        <source>The chosen run has no sweep. Set one up on the Train page, or run a study.</source>
        <translation>Der gewählte Lauf hat keine Messreihe. Richten Sie eine auf der Seite „Training“ ein, oder starten Sie eine Studie.</translation>
    </message>
    <message>
        <source>Click a point to start a run from it. Picked by test labels, it will be marked as optimistic.</source>
        <translation>Ein Klick auf einen Punkt beginnt dort einen Lauf. Da anhand der Testlabels gewählt, gilt er als optimistisch.</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Kennzahl</translation>
    </message>
    <message>
        <source>Detector</source>
        <translation>Detektor</translation>
    </message>
    <message>
        <source>%1 UTC</source>
        <translation>%1 UTC</translation>
    </message>
    <message>
        <source>%1 to %2 UTC</source>
        <translation>%1 bis %2 UTC</translation>
    </message>
    <message>
        <source>labelled %1</source>
        <translation>gelabelt als %1</translation>
    </message>
    <message>
        <source>%1 labelled %2</source>
        <translation>%1 gelabelt als %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln packets</source>
        <translation>
            <numerusform>%Ln Paket</numerusform>
            <numerusform>%Ln Pakete</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln flows</source>
        <translation>
            <numerusform>%Ln Flow</numerusform>
            <numerusform>%Ln Flows</numerusform>
        </translation>
    </message>
    <message>
        <source>highest score %1</source>
        <translation>höchster Score %1</translation>
    </message>
    <message>
        <source>%1: %2 of them</source>
        <translation>%1: %2 davon</translation>
    </message>
    <message>
        <source>Related alerts, ranked by how unusual and how many they are. The reasons are those of each incident&apos;s most unusual alert, beside the normal traffic most like it.</source>
        <translation>Zusammengehörige Alarme, geordnet nach Auffälligkeit und Anzahl. Die Gründe sind die des auffälligsten Alarms jedes Vorfalls, verglichen mit dem ähnlichsten normalen Verkehr.</translation>
    </message>
    <message>
        <source>Top incidents</source>
        <translation>Wichtigste Vorfälle</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Durchgelassen</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>Richtig</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Verpasst</translation>
    </message>
    <message>
        <source>Caught</source>
        <translation>Erkannt</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the code of this language</comment>
        <translation>de</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>%1, without labels</source>
        <translation>%1, ohne Labels</translation>
    </message>
    <message>
        <source>%1, of which %2 are labelled benign and %3 as attacks</source>
        <translation>%1, davon %2 als gutartig und %3 als Angriffe gelabelt</translation>
    </message>
    <message>
        <source>SHA-256</source>
        <translation>SHA-256</translation>
    </message>
    <message>
        <source>SHA-256 of %1</source>
        <translation>SHA-256 von %1</translation>
    </message>
    <message>
        <source>None: the rows did not come from a file that stayed as it was.</source>
        <translation>Keine: Die Zeilen stammen nicht aus einer unverändert gebliebenen Datei.</translation>
    </message>
    <message>
        <source>%1, with labels</source>
        <translation>%1, mit Labels</translation>
    </message>
    <message>
        <source>Rows learnt</source>
        <translation>Gelernte Zeilen</translation>
    </message>
    <message>
        <source>%1 files</source>
        <translation>%1 Dateien</translation>
    </message>
    <message>
        <source>The model was trained on %1 rows from %2.</source>
        <translation>Das Modell wurde mit %1 Zeilen trainiert (Quelle: %2).</translation>
    </message>
    <message>
        <source>The model was trained on %1.</source>
        <translation>Das Modell wurde mit %1 trainiert.</translation>
    </message>
    <message>
        <source>Each row was scored by a model trained on other rows of the same data.</source>
        <translation>Jede Zeile wurde von einem Modell bewertet, das mit anderen Zeilen derselben Daten trainiert wurde.</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Training data</source>
        <translation>Trainingsdaten</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>%1, made on %2 UTC</source>
        <translation>%1, erstellt am %2 UTC</translation>
    </message>
    <message>
        <source>Detector %1</source>
        <translation>Detektor %1</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>Moved from 0 to %1</source>
        <translation>Von 0 auf %1 verschoben</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Values worked with</source>
        <translation>Verwendete Werte</translation>
    </message>
    <message>
        <source>Trained where</source>
        <translation>Trainiert bei</translation>
    </message>
    <message>
        <source>Excluded from training</source>
        <translation>Vom Training ausgeschlossen</translation>
    </message>
    <message>
        <source>Page %1</source>
        <translation>Seite %1</translation>
    </message>
    <message>
        <source>Share of the group&apos;s rows</source>
        <translation>Anteil an den Zeilen der Gruppe</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Scores</translation>
    </message>
    <message>
        <source>Higher is more unusual, and rows to the right of the threshold are flagged. The outermost bars include all that lies beyond them.</source>
        <translation>Höher ist auffälliger, und Zeilen rechts der Schwelle werden gemeldet. Die äußersten Balken enthalten alles, was jenseits von ihnen liegt.</translation>
    </message>
    <message>
        <source>Comparison with baselines</source>
        <translation>Vergleich mit Basisverfahren</translation>
    </message>
    <message>
        <source>Other detectors, tested on the same rows.</source>
        <translation>Andere Detektoren, an denselben Zeilen getestet.</translation>
    </message>
    <message>
        <source>Confusion matrices</source>
        <translation>Konfusionsmatrizen</translation>
    </message>
    <message>
        <source>What the rows were labelled, against what each detector did with them.</source>
        <translation>Wie die Zeilen gelabelt waren und was jeder Detektor mit ihnen tat.</translation>
    </message>
    <message>
        <source>The share of each kind of attack that was flagged.</source>
        <translation>Der gemeldete Anteil jeder Angriffsart.</translation>
    </message>
    <message>
        <source>Detector %1 · %2.</source>
        <translation>Detektor %1 · %2.</translation>
    </message>
    <message>
        <source>Detection quality</source>
        <translation>Erkennungsgüte</translation>
    </message>
    <message>
        <source>Detection</source>
        <translation>Erkennung</translation>
    </message>
    <message>
        <source>Network traffic report</source>
        <translation>Bericht zum Netzverkehr</translation>
    </message>
    <message>
        <source>%1 · %2 · written by FlowSieve on %3 UTC</source>
        <translation>%1 · %2 · von FlowSieve erstellt am %3 UTC</translation>
    </message>
    <message>
        <source>Writing the report</source>
        <translation>Bericht wird geschrieben</translation>
    </message>
    <message>
        <source>Packets examined</source>
        <translation>Untersuchte Pakete</translation>
    </message>
    <message>
        <source>Flows examined</source>
        <translation>Untersuchte Flows</translation>
    </message>
    <message>
        <source>%1 of all</source>
        <translation>%1 von allen</translation>
    </message>
    <message>
        <source>Incidents</source>
        <translation>Vorfälle</translation>
    </message>
    <message>
        <source>of related alerts</source>
        <translation>aus Alarmen</translation>
    </message>
    <message>
        <source>Attacks caught</source>
        <translation>Erkannte Angriffe</translation>
    </message>
    <message numerus="yes">
        <source>Of %1 packets, %Ln were flagged as unusual.</source>
        <translation>
            <numerusform>Von %1 Paketen wurde eines als auffällig gemeldet.</numerusform>
            <numerusform>Von %1 Paketen wurden %Ln als auffällig gemeldet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of %1 flows, %Ln were flagged as unusual.</source>
        <translation>
            <numerusform>Von %1 Flows wurde einer als auffällig gemeldet.</numerusform>
            <numerusform>Von %1 Flows wurden %Ln als auffällig gemeldet.</numerusform>
        </translation>
    </message>
    <message>
        <source>The incident that stands out most is “%1”, with %2 of the alerts.</source>
        <translation>Am meisten fällt der Vorfall „%1“ auf, mit %2 der Alarme.</translation>
    </message>
    <message>
        <source>The data has no labels, so a flag means that a row is unusual, not that it is known to be an attack.</source>
        <translation>Die Daten haben keine Labels; eine Meldung heißt daher, dass eine Zeile ungewöhnlich ist, nicht dass sie als Angriff bekannt ist.</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Zusammenfassung</translation>
    </message>
    <message>
        <source>A setting or the threshold was picked with the test labels in view, so these figures are optimistic.</source>
        <translation>Eine Einstellung oder die Schwelle wurde mit Blick auf die Testlabels gewählt; diese Werte sind daher optimistisch.</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Traffic over time</source>
        <translation>Verkehr im Zeitverlauf</translation>
    </message>
    <message>
        <source>From %1 to %2 UTC.</source>
        <translation>Von %1 bis %2 UTC.</translation>
    </message>
    <message>
        <source>Rows per %1</source>
        <translation>Zeilen je %1</translation>
    </message>
    <message>
        <source>Alerts per %1</source>
        <translation>Alarme je %1</translation>
    </message>
    <message>
        <source>%1 “%2”</source>
        <translation>%1 „%2“</translation>
    </message>
    <message>
        <source>Rows with a verdict so far: %1.</source>
        <translation>Bisher beurteilte Zeilen: %1.</translation>
    </message>
    <message>
        <source>Rows of one incident with the same verdict and note are listed together.</source>
        <translation>Zeilen eines Vorfalls mit gleichem Urteil und gleicher Notiz stehen zusammen.</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Verkehr</translation>
    </message>
    <message>
        <source>Verdicts and notes</source>
        <translation>Urteile und Notizen</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Allow rules</source>
        <translation>Ausnahmen</translation>
    </message>
    <message>
        <source>Traffic that is known to be good. These rules keep %1 of the alerts out of the incidents, but not out of the other figures.</source>
        <translation>Verkehr, der als harmlos bekannt ist. Diese Regeln halten %1 der Alarme aus den Vorfällen heraus, nicht aber aus den übrigen Zahlen.</translation>
    </message>
    <message>
        <source>%1 ± %2%</source>
        <translation>%1 ± %2&#xa0;%</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 min %2 s</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 h %2 min</translation>
    </message>
    <message>
        <source>%1 · %2 of tested rows also occur in training</source>
        <translation>%1 · %2 der Testzeilen auch im Training</translation>
    </message>
    <message>
        <source>Stranger than %1% of normal traffic</source>
        <translation>Auffälliger als %1&#xa0;% des normalen Verkehrs</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>Flow</translation>
    </message>
    <message>
        <source>One conversation between two hosts, summed up as one row.</source>
        <translation>Ein Austausch zwischen zwei Hosts, zusammengefasst zu einer Zeile.</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Label</translation>
    </message>
    <message>
        <source>What the data says that a row is: benign, or an attack of some class.</source>
        <translation>Was eine Zeile laut den Daten ist: gutartig oder ein Angriff einer Klasse.</translation>
    </message>
    <message>
        <source>A method that learns from rows, and then scores others.</source>
        <translation>Ein Verfahren, das aus Zeilen lernt und dann andere bewertet.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>How strange a row is. Rows above the threshold are flagged.</source>
        <translation>Wie auffällig eine Zeile ist. Zeilen über der Schwelle werden gemeldet.</translation>
    </message>
    <message>
        <source>The share of normal rows that may be flagged.</source>
        <translation>Der Anteil der normalen Zeilen, der gemeldet werden darf.</translation>
    </message>
    <message>
        <source>One training and test, or one scoring, with its results.</source>
        <translation>Ein Training mit Test oder eine Bewertung, samt Ergebnissen.</translation>
    </message>
    <message>
        <source>Fold</source>
        <translation>Fold</translation>
    </message>
    <message>
        <source>One of the parts that the rows are split into. Each is tested by a detector that has learnt from the others.</source>
        <translation>Einer der Teile, in die die Zeilen aufgeteilt werden. Jeden testet ein Detektor, der aus den übrigen gelernt hat.</translation>
    </message>
    <message>
        <source>The share of the attacks that are flagged.</source>
        <translation>Der Anteil der Angriffe, die gemeldet werden (Recall).</translation>
    </message>
    <message>
        <source>The share of the flagged rows that are attacks.</source>
        <translation>Der Anteil der gemeldeten Zeilen, die Angriffe sind.</translation>
    </message>
    <message>
        <source>Recall and precision in one figure, which is high only if both are.</source>
        <translation>Trefferquote und Präzision in einer Zahl, die nur hoch ist, wenn beide es sind.</translation>
    </message>
    <message>
        <source>Autoencoder</source>
        <translation>Autoencoder</translation>
    </message>
    <message>
        <source>A neural network that learns to sum up each row in a few numbers, its latent vector.</source>
        <translation>Ein neuronales Netz, das lernt, jede Zeile in wenigen Zahlen zusammenzufassen, ihrem latenten Vektor.</translation>
    </message>
    <message>
        <source>A run that tries several values of one or two settings.</source>
        <translation>Ein Lauf, der mehrere Werte von ein oder zwei Einstellungen probiert.</translation>
    </message>
    <message>
        <source>Incident</source>
        <translation>Vorfall</translation>
    </message>
    <message>
        <source>Flagged rows that belong together, such as those of one scan.</source>
        <translation>Gemeldete Zeilen, die zusammengehören, etwa die eines Scans.</translation>
    </message>
    <message>
        <source>What you have found a row to be: an attack, benign, or unsure.</source>
        <translation>Wofür Sie eine Zeile befunden haben: Angriff, gutartig oder unklar.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>A trained detector that is saved, to score other files with.</source>
        <translation>Ein trainierter Detektor, der gespeichert ist, um andere Dateien zu bewerten.</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>Arbeitsbereich</translation>
    </message>
    <message>
        <source>The file that keeps your data sets, runs and verdicts as you go.</source>
        <translation>Die Datei, die Ihre Datensätze, Läufe und Urteile laufend speichert.</translation>
    </message>
    <message>
        <source>Go to a page</source>
        <translation>Zu einer Seite wechseln</translation>
    </message>
    <message>
        <source>Start training, on the Train page</source>
        <translation>Das Training starten, auf der Seite „Training“</translation>
    </message>
    <message>
        <source>Move the threshold, on the Results page</source>
        <translation>Die Schwelle verschieben, auf der Seite „Ergebnisse“</translation>
    </message>
    <message>
        <source>Filter the alerts</source>
        <translation>Die Alarme filtern</translation>
    </message>
    <message>
        <source>Open an incident, and go back</source>
        <translation>Einen Vorfall öffnen und zurückkehren</translation>
    </message>
    <message>
        <source>Mark as an attack</source>
        <translation>Als Angriff markieren</translation>
    </message>
    <message>
        <source>Mark as benign</source>
        <translation>Als gutartig markieren</translation>
    </message>
    <message>
        <source>Mark as unsure</source>
        <translation>Als unklar markieren</translation>
    </message>
    <message>
        <source>Take the verdict back</source>
        <translation>Urteil zurücknehmen</translation>
    </message>
    <message>
        <source>Write a note</source>
        <translation>Notiz schreiben</translation>
    </message>
    <message>
        <source>Copy the selected rows, or the data of a chart</source>
        <translation>Die ausgewählten Zeilen oder die Daten eines Diagramms kopieren</translation>
    </message>
    <message>
        <source>Rename the run</source>
        <translation>Lauf umbenennen</translation>
    </message>
    <message>
        <source>FlowSieve is free software under the GNU General Public License, version 3. It comes with no warranty.</source>
        <translation>FlowSieve ist freie Software unter der GNU General Public License, Version 3. Es gibt keine Gewährleistung.</translation>
    </message>
    <message>
        <source>The German text is machine-translated. No native speaker has reviewed it.</source>
        <translation>Der deutsche Text ist maschinell übersetzt und wurde nicht muttersprachlich geprüft.</translation>
    </message>
    <message>
        <source>Public domain</source>
        <translation>Gemeinfrei</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>Begriffe</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>&amp;Terms</source>
        <translation>&amp;Begriffe</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Tasten</translation>
    </message>
    <message>
        <source>&amp;About FlowSieve</source>
        <translation>Über &amp;FlowSieve</translation>
    </message>
    <message>
        <source>About FlowSieve</source>
        <translation>Über FlowSieve</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>Lizenz</translation>
    </message>
    <message>
        <source>Libraries</source>
        <translation>Bibliotheken</translation>
    </message>
    <message>
        <source>&amp;Open files…</source>
        <translation>Dateien ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open a &amp;folder…</source>
        <translation>&amp;Ordner öffnen…</translation>
    </message>
    <message>
        <source>Open with o&amp;ptions…</source>
        <translation>Mit O&amp;ptionen öffnen…</translation>
    </message>
    <message>
        <source>R&amp;ecent files</source>
        <translation>Let&amp;zte Dateien</translation>
    </message>
    <message>
        <source>&amp;Try sample traffic</source>
        <translation>Be&amp;ispielverkehr ausprobieren</translation>
    </message>
    <message>
        <source>Score files with a &amp;model</source>
        <translation>Dateien mit einem &amp;Modell bewerten</translation>
    </message>
    <message>
        <source>&amp;New workspace</source>
        <translation>&amp;Neuer Arbeitsbereich</translation>
    </message>
    <message>
        <source>Open a &amp;workspace…</source>
        <translation>&amp;Arbeitsbereich öffnen…</translation>
    </message>
    <message>
        <source>&amp;Recent workspaces</source>
        <translation>&amp;Letzte Arbeitsbereiche</translation>
    </message>
    <message>
        <source>&amp;Save the workspace as…</source>
        <translation>Arbeitsbereich &amp;speichern unter…</translation>
    </message>
    <message>
        <source>Save a report as P&amp;DF…</source>
        <translation>Bericht als P&amp;DF speichern…</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>PDF-Dokumente (*.pdf)</translation>
    </message>
    <message>
        <source>Save a report as &amp;HTML…</source>
        <translation>Bericht als &amp;HTML speichern…</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>Webseiten (*.html)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Like the &amp;system</source>
        <translation>Wie das &amp;System</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>Dar&amp;k</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>The language changes when you next start FlowSieve.</source>
        <translation>Die Sprache ändert sich beim nächsten Start von FlowSieve.</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>S&amp;prache</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Noch keine</translation>
    </message>
    <message>
        <source>Unnamed %1</source>
        <translation>Unbenannt %1</translation>
    </message>
    <message>
        <source>The share of flagged rows that are attacks.</source>
        <translation>Der Anteil der gemeldeten Zeilen, die Angriffe sind.</translation>
    </message>
    <message>
        <source>The share of benign rows that were flagged: the false-positive rate.</source>
        <translation>Der Anteil der gutartigen Zeilen, die gemeldet wurden: die Falsch-positiv-Rate.</translation>
    </message>
    <message>
        <source>The share of all labelled rows that were judged rightly.</source>
        <translation>Der Anteil aller gelabelten Zeilen, die richtig eingestuft wurden.</translation>
    </message>
    <message>
        <source>The chance that an attack scores higher than a benign row, whatever the threshold.</source>
        <translation>Die Wahrscheinlichkeit, dass ein Angriff einen höheren Score erhält als eine gutartige Zeile, unabhängig von der Schwelle.</translation>
    </message>
    <message>
        <source>Recall at the threshold that flags 1% of the tested benign rows.</source>
        <translation>Die Trefferquote bei der Schwelle, die 1&#xa0;% der getesteten gutartigen Zeilen meldet.</translation>
    </message>
    <message>
        <source>The share of benign rows that were passed.</source>
        <translation>Der Anteil der gutartigen Zeilen, die durchgelassen wurden.</translation>
    </message>
    <message>
        <source>Flagged attacks, as a share of all labelled rows.</source>
        <translation>Gemeldete Angriffe als Anteil aller gelabelten Zeilen.</translation>
    </message>
    <message>
        <source>Attacks, as a share of all labelled rows.</source>
        <translation>Angriffe als Anteil aller gelabelten Zeilen.</translation>
    </message>
    <message>
        <source>The share of all tested rows that were flagged.</source>
        <translation>Der Anteil aller getesteten Zeilen, die gemeldet wurden.</translation>
    </message>
    <message numerus="yes">
        <source>By the labels in the data, %1 of the alerts are attacks, and %Ln attack rows were missed.</source>
        <translation>
            <numerusform>Laut den Labels der Daten sind %1 der Alarme Angriffe, und eine Angriffszeile wurde verpasst.</numerusform>
            <numerusform>Laut den Labels der Daten sind %1 der Alarme Angriffe, und %Ln Angriffszeilen wurden verpasst.</numerusform>
        </translation>
    </message>
    <message>
        <source>Layers %1.</source>
        <translation>Schichten %1.</translation>
    </message>
    <message>
        <source>%1 worked with: %2.</source>
        <translation>%1 arbeitete mit: %2.</translation>
    </message>
    <message>
        <source>Made from %1 packets.</source>
        <translation>Aus %1 Paketen erzeugt.</translation>
    </message>
    <message>
        <source>Recall %1%.</source>
        <translation>Trefferquote %1&#xa0;%.</translation>
    </message>
    <message>
        <source>False alarms %1%.</source>
        <translation>Fehlalarme %1&#xa0;%.</translation>
    </message>
    <message>
        <source>The budget is %1%.</source>
        <translation>Das Budget beträgt %1&#xa0;%.</translation>
    </message>
    <message>
        <source>These are the first %1 of %2.</source>
        <translation>Dies sind die ersten %1 von %2.</translation>
    </message>
    <message>
        <source>These are the %1 largest of %2 classes.</source>
        <translation>Dies sind die %1 größten von %2 Klassen.</translation>
    </message>
    <message>
        <source>Figures are the mean ± the standard deviation over the folds.</source>
        <translation>Die Werte sind Mittelwert ± Standardabweichung über die Folds.</translation>
    </message>
    <message>
        <source>What a detector learns from: benign rows, all rows unlabelled, or rows with their labels.</source>
        <translation>Woraus ein Detektor lernt: aus gutartigen Zeilen, aus allen Zeilen ohne Labels oder aus Zeilen mit ihren Labels.</translation>
    </message>
    <message>
        <source>The run&apos;s name in the workspace. Default: the model&apos;s.</source>
        <translation>Der Name des Laufs im Arbeitsbereich. Vorgabe: der des Modells.</translation>
    </message>
    <message>
        <source>Click a table or a run first</source>
        <translation>Klicken Sie zuerst auf eine Tabelle oder einen Lauf</translation>
    </message>
    <message>
        <source>d MMM</source>
        <comment>a day, in QDateTime&apos;s format</comment>
        <translation>d. MMM</translation>
    </message>
    <message>
        <source>Never train on the rows that match, such as those listed as suspect. May be repeated.</source>
        <translation>Nie mit passenden Zeilen trainieren, etwa den als verdächtig aufgeführten. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>If the rows are not in order of time, sort them first.</source>
        <translation>Falls die Zeilen nicht zeitlich geordnet sind, sortieren Sie sie zuerst.</translation>
    </message>
    <message>
        <source>, in which %L1 rows are strange</source>
        <translation>, darin %L1 auffällige Zeilen</translation>
    </message>
    <message>
        <source>Some training rows came in bursts unlike the traffic at any other time, and were set aside. If they are normal, more may be flagged than the budget allows.</source>
        <translation>Einige Trainingszeilen kamen in Schüben, die dem Verkehr zu keiner anderen Zeit ähneln, und wurden ausgesondert. Sind sie normal, wird womöglich mehr gemeldet, als das Budget erlaubt.</translation>
    </message>
    <message>
        <source>Some training rows came in bursts unlike the traffic at any other time, and were learnt as normal.</source>
        <translation>Einige Trainingszeilen kamen in Schüben, die dem Verkehr zu keiner anderen Zeit ähneln, und wurden als normal gelernt.</translation>
    </message>
    <message>
        <source>Left out by allow rules: %1.</source>
        <translation>Durch Ausnahmen ausgelassen: %1.</translation>
    </message>
    <message>
        <source>a few seconds left</source>
        <translation>noch wenige Sekunden</translation>
    </message>
    <message>
        <source>about %1 s left</source>
        <translation>noch etwa %1 s</translation>
    </message>
    <message>
        <source>about %1 min left</source>
        <translation>noch etwa %1 min</translation>
    </message>
    <message>
        <source>about %1 h left</source>
        <translation>noch etwa %1 h</translation>
    </message>
    <message>
        <source>No table was found. Its cells must be separated by commas, semicolons, tabs, bars or blanks.</source>
        <translation>Keine Tabelle gefunden. Ihre Zellen müssen durch Kommas, Semikolons, Tabulatoren, senkrechte Striche oder Leerzeichen getrennt sein.</translation>
    </message>
    <message>
        <source>Times read as a spreadsheet&apos;s day numbers</source>
        <translation>Zeiten, die als Tageszahlen einer Tabellenkalkulation gelesen wurden</translation>
    </message>
    <message>
        <source>No row matches an attack rule.</source>
        <translation>Keine Zeile passt zu einer Angriffsregel.</translation>
    </message>
    <message>
        <source>No rows were found.</source>
        <translation>Es wurden keine Zeilen gefunden.</translation>
    </message>
    <message>
        <source>The share of normal rows that may be flagged: 0.01, or 1%, is one in a hundred.</source>
        <translation>Der Anteil der normalen Zeilen, der gemeldet werden darf: 0.01 oder 1% ist eine von hundert.</translation>
    </message>
    <message>
        <source>A burst without addresses</source>
        <translation>Ein Schub ohne Adressen</translation>
    </message>
    <message>
        <source>A burst from %1</source>
        <translation>Ein Schub von %1</translation>
    </message>
    <message>
        <source>A burst aimed at %1</source>
        <translation>Ein Schub gegen %1</translation>
    </message>
    <message>
        <source>, at an unknown time</source>
        <translation>, zu unbekannter Zeit</translation>
    </message>
    <message>
        <source>, %1 to %2 UTC</source>
        <translation>, %1 bis %2 UTC</translation>
    </message>
    <message>
        <source>Finding the rows</source>
        <translation>Zeilen werden gesucht</translation>
    </message>
    <message>
        <source>Finding the reasons for each alert</source>
        <translation>Gründe für jeden Alarm werden ermittelt</translation>
    </message>
    <message>
        <source>Writing the rows</source>
        <translation>Zeilen werden geschrieben</translation>
    </message>
    <message>
        <source>the rows of %1 that an earlier model passed</source>
        <translation>die Zeilen von %1, die ein früheres Modell durchließ</translation>
    </message>
    <message>
        <source>It was retrained with verdicts. Benign rows added: %L1. Attacks taken out: %L2.</source>
        <translation>Es wurde mit Urteilen nachtrainiert. Ergänzte gutartige Zeilen: %L1. Entfernte Angriffe: %L2.</translation>
    </message>
    <message>
        <source>%1, without addresses</source>
        <translation>%1, ohne Adressen</translation>
    </message>
    <message>
        <source>Similar rows</source>
        <translation>Ähnliche Zeilen</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 h</translation>
    </message>
    <message>
        <source>Undo a verdict or a note, and redo it</source>
        <translation>Ein Urteil oder eine Notiz rückgängig machen und wiederholen</translation>
    </message>
    <message>
        <source>The latest run of this name. Default: the latest of all.</source>
        <translation>Der letzte Lauf dieses Namens. Vorgabe: der letzte von allen.</translation>
    </message>
    <message>
        <source>%1 is “%2” in %3 of the rows, against %4 in training.</source>
        <translation>%1 ist in %3 der Zeilen „%2“, im Training in %4.</translation>
    </message>
    <message>
        <source>%1 is higher: it is above %3 in %2 of the rows, against %4 in training.</source>
        <translation>%1 ist höher: in %2 der Zeilen über %3, im Training in %4.</translation>
    </message>
    <message>
        <source>%1 is lower: it is above %3 in %2 of the rows, against %4 in training.</source>
        <translation>%1 ist niedriger: in %2 der Zeilen über %3, im Training in %4.</translation>
    </message>
    <message>
        <source>The workspace does not hold the model of this run.</source>
        <translation>Der Arbeitsbereich enthält das Modell dieses Laufs nicht.</translation>
    </message>
    <message>
        <source>Service port</source>
        <translation>Dienstport</translation>
    </message>
    <message>
        <source>Incidents dismissed as benign: %1 of %2.</source>
        <translation>Als gutartig verworfene Vorfälle: %1 von %2.</translation>
    </message>
    <message>
        <source>Of the others, “%1” stands out most, with %2 of the alerts.</source>
        <translation>Von den übrigen fällt „%1“ am meisten auf, mit %2 der Alarme.</translation>
    </message>
</context>
<context>
    <name>flowsieve::TrainPage</name>
    <message>
        <source>Train</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Test on</source>
        <translation>Testen an</translation>
    </message>
    <message>
        <source>Autoencoder loss</source>
        <translation>Verlust des Autoencoders</translation>
    </message>
    <message>
        <source>Each fold&apos;s curve appears here as it trains.</source>
        <translation>Hier erscheint beim Training die Kurve jedes Folds.</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>Epoche</translation>
    </message>
    <message>
        <source>Mean squared error</source>
        <translation>Mittlerer quadratischer Fehler</translation>
    </message>
    <message>
        <source>Some of these values were picked by looking at test labels, so the run will be marked as optimistic.</source>
        <translation>Einige dieser Werte wurden anhand der Testlabels gewählt; der Lauf gilt daher als optimistisch.</translation>
    </message>
    <message>
        <source>Defaults</source>
        <translation>Vorgaben</translation>
    </message>
    <message>
        <source>The self-tuning detector, with nothing set but the budget.</source>
        <translation>Der selbsteinstellende Detektor, bei dem nur das Budget festgelegt ist.</translation>
    </message>
    <message>
        <source>Paper&apos;s settings</source>
        <translation>Wie im Artikel</translation>
    </message>
    <message>
        <source>Exactly those of Wang et al. (2023).</source>
        <translation>Genau die Einstellungen von Wang et al. (2023).</translation>
    </message>
    <message>
        <source>Run a study</source>
        <translation>Studie starten</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Messreihe</translation>
    </message>
    <message>
        <source>Also try other values of one or two settings.</source>
        <translation>Auch andere Werte von ein oder zwei Einstellungen probieren.</translation>
    </message>
    <message>
        <source>Testing</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Rows that the detector was not trained on.</source>
        <translation>Zeilen, mit denen der Detektor nicht trainiert wurde.</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Filters; empty for all rows. With only the first, the rest is tested.</source>
        <translation>Filter; leer für alle Zeilen. Mit nur dem ersten wird der Rest getestet.</translation>
    </message>
    <message>
        <source>Detectors</source>
        <translation>Detektoren</translation>
    </message>
    <message>
        <source>Autoencoder</source>
        <translation>Autoencoder</translation>
    </message>
    <message>
        <source>Detector settings</source>
        <translation>Einstellungen der Detektoren</translation>
    </message>
    <message>
        <source>%1 · %2 rows without labels</source>
        <translation>%1 · %2 Zeilen ohne Labels</translation>
    </message>
    <message>
        <source>%1 · %2 benign rows to learn from</source>
        <translation>%1 · %2 gutartige Zeilen zum Lernen</translation>
    </message>
    <message>
        <source>Parts of this data</source>
        <translation>Teilen dieser Daten</translation>
    </message>
    <message>
        <source>Train</source>
        <comment>the button</comment>
        <translation>Trainieren</translation>
    </message>
</context>
<context>
    <name>flowsieve::VerdictActions</name>
    <message>
        <source>Mark as an attack</source>
        <translation>Als Angriff markieren</translation>
    </message>
    <message>
        <source>Mark as benign</source>
        <translation>Als gutartig markieren</translation>
    </message>
    <message>
        <source>Mark as unsure</source>
        <translation>Als unklar markieren</translation>
    </message>
    <message>
        <source>Take the verdict back</source>
        <translation>Urteil zurücknehmen</translation>
    </message>
    <message>
        <source>Write a note…</source>
        <translation>Notiz schreiben…</translation>
    </message>
    <message>
        <source>Note…</source>
        <translation>Notiz…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>the verdict</source>
        <translation>Urteil</translation>
    </message>
    <message numerus="yes">
        <source>A note on these %Ln rows:</source>
        <translation>
            <numerusform>Eine Notiz zu dieser Zeile:</numerusform>
            <numerusform>Eine Notiz zu diesen %Ln Zeilen:</numerusform>
        </translation>
    </message>
    <message>
        <source>the note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>These rows have different notes. Add to each:</source>
        <translation>Diese Zeilen haben verschiedene Notizen. An jede anfügen:</translation>
    </message>
</context>
</TS>
