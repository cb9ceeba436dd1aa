<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>Canvas</name>
    <message>
        <source>a graph</source>
        <translation>ein Graph</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>no SNR</source>
        <translation>kein SNR</translation>
    </message>
    <message>
        <source>layer</source>
        <translation>Schicht</translation>
    </message>
    <message>
        <source>activation</source>
        <translation>Aktivierung</translation>
    </message>
    <message>
        <source>pooling</source>
        <translation>Pooling</translation>
    </message>
    <message>
        <source>normalization</source>
        <translation>Normalisierung</translation>
    </message>
    <message>
        <source>axes, gather</source>
        <translation>Achsen, Gather</translation>
    </message>
    <message>
        <source>reshape</source>
        <translation>Umformen</translation>
    </message>
    <message>
        <source>slice, join, pad</source>
        <translation>Teilen, Verbinden, Auffüllen</translation>
    </message>
    <message>
        <source>dropout</source>
        <translation>Dropout</translation>
    </message>
    <message>
        <source>resampling</source>
        <translation>Resampling</translation>
    </message>
    <message>
        <source>attention</source>
        <translation>Attention</translation>
    </message>
    <message>
        <source>other</source>
        <translation>Sonstige</translation>
    </message>
    <message>
        <source>under %1</source>
        <translation>unter %1</translation>
    </message>
    <message>
        <source>over %1</source>
        <translation>über %1</translation>
    </message>
    <message>
        <source>8-bit</source>
        <translation>8 Bit</translation>
    </message>
    <message>
        <source>16-bit</source>
        <translation>16 Bit</translation>
    </message>
    <message>
        <source>float</source>
        <translation>Float</translation>
    </message>
    <message>
        <source>Guard (%1)</source>
        <translation>Schutzknoten (%1)</translation>
    </message>
    <message>
        <source>%1 of error</source>
        <translation>%1 Fehler</translation>
    </message>
    <message>
        <source>%1 MACs</source>
        <translation>%1 MACs</translation>
    </message>
    <message>
        <source>%1 params</source>
        <translation>%1 Param.</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>Operator</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Präzision</translation>
    </message>
    <message>
        <source>Local SNR</source>
        <translation>Lokales SNR</translation>
    </message>
    <message>
        <source>Cumulative SNR</source>
        <translation>Kumuliertes SNR</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>Sensitivität</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Share of error</source>
        <translation>Fehleranteil</translation>
    </message>
    <message>
        <source>MACs</source>
        <translation>MACs</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Bytes</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Conditioning (%1)</source>
        <translation>Konditionierung (%1)</translation>
    </message>
</context>
<context>
    <name>Engine</name>
    <message>
        <source>Files from the command calibrate, merged and used in place of calibration</source>
        <translation>Dateien des Befehls calibrate; sie werden zusammengeführt und ersetzen die Kalibrierung</translation>
    </message>
    <message>
        <source>This needs samples to measure on, and statistics hold none: give --eval PATH or --data PATH</source>
        <translation>Dafür sind Samples zum Messen nötig, und Statistiken enthalten keine: Geben Sie --eval PATH oder --data PATH an</translation>
    </message>
    <message>
        <source>The data options need samples, and statistics hold none: give --eval PATH or --data PATH</source>
        <translation>Die Datenoptionen brauchen Samples, und Statistiken enthalten keine: Geben Sie --eval PATH oder --data PATH an</translation>
    </message>
    <message>
        <source>Static quantization needs samples: give --data PATH, or --random-data to try things out</source>
        <translation>Statische Quantisierung braucht Samples: Geben Sie --data PATH an, oder --random-data zum Ausprobieren</translation>
    </message>
    <message>
        <source>This needs samples: give --data PATH, or --random-data to try things out</source>
        <translation>Dafür sind Samples nötig: Geben Sie --data PATH an, oder --random-data zum Ausprobieren</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>it is in percent, such as 99</source>
        <translation>die Angabe ist in Prozent, etwa 99</translation>
    </message>
    <message>
        <source>Top-1 accuracy falls by this much at most; needs labels</source>
        <translation>Die Top-1-Genauigkeit sinkt höchstens um so viel; braucht Labels</translation>
    </message>
    <message>
        <source>there can be only one kind of cost</source>
        <translation>es kann nur eine Kostenart geben</translation>
    </message>
    <message>
        <source>The budget, as a share of the float model&apos;s {}</source>
        <translation>Das Budget für {}, als Anteil am Wert des Float-Modells</translation>
    </message>
    <message>
        <source>latency, size or bitops (latency on ort-cpu, size for weights alone, else bitops)</source>
        <translation>latency, size oder bitops (latency bei ort-cpu, size bei reiner Gewichtsquantisierung, sonst bitops)</translation>
    </message>
    <message>
        <source>Quantizes ONNX models, and shows what that does to them.</source>
        <translation>Quantisiert ONNX-Modelle und zeigt, wie sich das auf sie auswirkt.</translation>
    </message>
    <message>
        <source>A quantized ONNX model</source>
        <translation>Ein quantisiertes ONNX-Modell</translation>
    </message>
    <message>
        <source>A float ONNX model</source>
        <translation>Ein ONNX-Modell in Float</translation>
    </message>
    <message>
        <source>Print one JSON object instead of a summary</source>
        <translation>Ein JSON-Objekt statt einer Zusammenfassung ausgeben</translation>
    </message>
    <message>
        <source>Print no progress</source>
        <translation>Keinen Fortschritt ausgeben</translation>
    </message>
    <message>
        <source>Print progress as lines of JSON, and stop once nobody reads them</source>
        <translation>Fortschritt als JSON-Zeilen ausgeben und abbrechen, sobald sie niemand mehr liest</translation>
    </message>
    <message>
        <source>Describe a model and the plan for it; needs no data</source>
        <translation>Ein Modell und den Plan dafür beschreiben; braucht keine Daten</translation>
    </message>
    <message>
        <source>List every node with its precision and the reason</source>
        <translation>Jeden Knoten mit Präzision und Begründung auflisten</translation>
    </message>
    <message>
        <source>Write a quantized model, checked and measured</source>
        <translation>Ein quantisiertes Modell schreiben, geprüft und gemessen</translation>
    </message>
    <message>
        <source>The model to write</source>
        <translation>Das zu schreibende Modell</translation>
    </message>
    <message>
        <source>List how every node runs</source>
        <translation>Auflisten, wie jeder Knoten läuft</translation>
    </message>
    <message>
        <source>Find the marks that meet a floor at the least cost, or make the most of a budget</source>
        <translation>Die Markierungen finden, die eine Untergrenze zu geringsten Kosten erreichen oder ein Budget bestmöglich nutzen</translation>
    </message>
    <message>
        <source>Measure the error of every tensor and output</source>
        <translation>Den Fehler jedes Tensors und Ausgangs messen</translation>
    </message>
    <message>
        <source>List every tensor, not just the worst, and how every node runs</source>
        <translation>Alle Tensoren auflisten, nicht nur die schlechtesten, und wie jeder Knoten läuft</translation>
    </message>
    <message>
        <source>Also measure the output with each node and module quantized alone</source>
        <translation>Den Ausgang auch messen, wenn jeweils nur ein Knoten oder Modul quantisiert ist</translation>
    </message>
    <message>
        <source>Add each tensor&apos;s histograms to the JSON</source>
        <translation>Die Histogramme jedes Tensors ins JSON aufnehmen</translation>
    </message>
    <message>
        <source>Analyze a quantized model from any tool against its float original</source>
        <translation>Ein quantisiertes Modell aus einem beliebigen Werkzeug mit seinem Float-Original vergleichen</translation>
    </message>
    <message>
        <source>The quantized model</source>
        <translation>Das quantisierte Modell</translation>
    </message>
    <message>
        <source>Also write one page with the charts, findings and recipe</source>
        <translation>Zusätzlich eine Seite mit Diagrammen, Befunden und Rezept schreiben</translation>
    </message>
    <message>
        <source>Check a quantized model from any tool against a target&apos;s rules, and for saturation</source>
        <translation>Ein quantisiertes Modell aus einem beliebigen Werkzeug auf die Regeln einer Zielplattform und auf Sättigung prüfen</translation>
    </message>
    <message>
        <source>Write overrides for another tool; without data, precisions only</source>
        <translation>Overrides für ein anderes Werkzeug schreiben; ohne Daten nur Präzisionen</translation>
    </message>
    <message>
        <source>The file to write</source>
        <translation>Die zu schreibende Datei</translation>
    </message>
    <message>
        <source>The other tool&apos;s format</source>
        <translation>Das Format des anderen Werkzeugs</translation>
    </message>
    <message>
        <source>Leave out ranges and scales, even if there are any</source>
        <translation>Wertebereiche und Skalierungen weglassen, auch wenn es welche gibt</translation>
    </message>
    <message>
        <source>Also write a float model with the repaired weights, and make the encodings fit that</source>
        <translation>Zusätzlich ein Float-Modell mit den reparierten Gewichten schreiben und die Encodings darauf abstimmen</translation>
    </message>
    <message>
        <source>For the next step and the input list: qairt, qnn or snpe (qairt)</source>
        <translation>Für den nächsten Schritt und die Eingabeliste: qairt, qnn oder snpe (qairt)</translation>
    </message>
    <message>
        <source>Also write the calibration samples there, as input_list.txt and .raw files</source>
        <translation>Zusätzlich die Kalibriersamples dorthin schreiben, als input_list.txt und .raw-Dateien</translation>
    </message>
    <message>
        <source>Report the counts and the warnings, and write nothing</source>
        <translation>Anzahlen und Warnungen melden, aber nichts schreiben</translation>
    </message>
    <message>
        <source>Write the statistics of some samples to a file, or merge such files</source>
        <translation>Die Statistiken von Samples in eine Datei schreiben oder solche Dateien zusammenführen</translation>
    </message>
    <message>
        <source>The statistics to write</source>
        <translation>Die zu schreibenden Statistiken</translation>
    </message>
    <message>
        <source>Take the I-th of N stretches of the samples; 0 stands for N</source>
        <translation>Den I-ten von N Abschnitten der Samples nehmen; 0 steht für N</translation>
    </message>
    <message>
        <source>Find the entries of an override file that the other tool would ignore or misread</source>
        <translation>Die Einträge einer Override-Datei finden, die das andere Werkzeug ignorieren oder falsch lesen würde</translation>
    </message>
    <message>
        <source>The float ONNX model that the file is for</source>
        <translation>Das ONNX-Modell in Float, zu dem die Datei gehört</translation>
    </message>
    <message>
        <source>The file to check, in any dialect</source>
        <translation>Die zu prüfende Datei, in beliebigem Dialekt</translation>
    </message>
    <message>
        <source>Write the repaired file</source>
        <translation>Die reparierte Datei schreiben</translation>
    </message>
    <message>
        <source>Where to write it</source>
        <translation>Wohin sie geschrieben wird</translation>
    </message>
    <message>
        <source>inspect reads no samples, so the data options have no effect.</source>
        <translation>inspect liest keine Samples, daher haben die Datenoptionen keine Wirkung.</translation>
    </message>
    <message>
        <source>Statistics serve every recipe, so the recipe options have no effect, and no recipe is saved.</source>
        <translation>Statistiken gelten für jedes Rezept, daher haben die Rezeptoptionen keine Wirkung, und es wird kein Rezept gespeichert.</translation>
    </message>
    <message>
        <source>calibrate either reads samples or merges statistics. Give --data or --statistics</source>
        <translation>calibrate liest entweder Samples oder führt Statistiken zusammen. Geben Sie --data oder --statistics an</translation>
    </message>
    <message>
        <source>A workbench for quantizing ONNX models.</source>
        <translation>Eine Arbeitsumgebung zum Quantisieren von ONNX-Modellen.</translation>
    </message>
    <message>
        <source>The model or project to open</source>
        <translation>Das zu öffnende Modell oder Projekt</translation>
    </message>
    <message>
        <source>Open the bundled example with its data</source>
        <translation>Das mitgelieferte Beispiel mit seinen Daten öffnen</translation>
    </message>
    <message>
        <source>Wait for the layout and any analysis, save the window, and exit</source>
        <translation>Auf das Layout und eine etwaige Analyse warten, das Fenster als Bild speichern und beenden</translation>
    </message>
    <message>
        <source>Show the figures of this quantized model, from any tool</source>
        <translation>Die Messwerte dieses quantisierten Modells zeigen, aus einem beliebigen Werkzeug</translation>
    </message>
    <message>
        <source>Override the colours of the system</source>
        <translation>Andere Farben als die des Systems verwenden</translation>
    </message>
    <message>
        <source>Recipe and data options need a model</source>
        <translation>Rezept- und Datenoptionen brauchen ein Modell</translation>
    </message>
    <message>
        <source>{} names no samples. Give --data PATH</source>
        <translation>{} nennt keine Samples. Geben Sie --data PATH an</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>Schreiben</translation>
    </message>
    <message>
        <source>Calibrated</source>
        <translation>Kalibriert</translation>
    </message>
    <message>
        <source>on {}</source>
        <translation>auf {}</translation>
    </message>
    <message numerus="yes">
        <source>{} samples</source>
        <translation>
            <numerusform>{} Sample</numerusform>
            <numerusform>{} Samples</numerusform>
        </translation>
    </message>
    <message>
        <source>Shards</source>
        <translation>Shards</translation>
    </message>
    <message>
        <source>Wrote</source>
        <translation>Geschrieben</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Dialect</source>
        <translation>Dialekt</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>Einträge</translation>
    </message>
    <message numerus="yes">
        <source>{} problems</source>
        <translation>
            <numerusform>{} Problem</numerusform>
            <numerusform>{} Probleme</numerusform>
        </translation>
    </message>
    <message>
        <source>{}, with {} of {} repaired</source>
        <translation>{0}; {2}, davon {1} repariert</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>--fix -o FILE repairs {} of these</source>
        <translation>--fix -o FILE repariert {} davon</translation>
    </message>
    <message>
        <source>A file of the dialect {} cannot be repaired</source>
        <translation>Eine Datei im Dialekt {} lässt sich nicht reparieren</translation>
    </message>
    <message>
        <source>{} has {}, such as in &apos;{}&apos;</source>
        <translation>{} hat {}, etwa in &apos;{}&apos;</translation>
    </message>
    <message>
        <source>--fail-below cannot be checked, because no output has an SNR</source>
        <translation>--fail-below lässt sich nicht prüfen, weil kein Ausgang ein SNR hat</translation>
    </message>
    <message>
        <source>The output &apos;{}&apos; does not reach {:g} dB: {}</source>
        <translation>Der Ausgang &apos;{}&apos; erreicht {:g} dB nicht: {}</translation>
    </message>
    <message>
        <source>The goal of {} cannot be met</source>
        <translation>Die Vorgabe ({}) ist nicht erreichbar</translation>
    </message>
    <message>
        <source>Warning: {}</source>
        <translation>Warnung: {}</translation>
    </message>
    <message>
        <source>The model is quantized already, so of the recipe options only the target has an effect.</source>
        <translation>Das Modell ist bereits quantisiert, daher wirkt von den Rezeptoptionen nur die Zielplattform.</translation>
    </message>
    <message numerus="yes">
        <source>{} places</source>
        <translation>
            <numerusform>{} Stelle</numerusform>
            <numerusform>{} Stellen</numerusform>
        </translation>
    </message>
    <message>
        <source>{} breaks the rules of {} in {}</source>
        <translation>{} verletzt die Regeln von {} an {}</translation>
    </message>
    <message>
        <source>the command</source>
        <translation>der Befehl</translation>
    </message>
    <message>
        <source>Static quantization needs samples, and {} names no samples. Give --data PATH</source>
        <translation>Statische Quantisierung braucht Samples, und {} nennt keine. Geben Sie --data PATH an</translation>
    </message>
    <message>
        <source>--fail-below needs samples to measure on. Give --eval PATH or --data PATH</source>
        <translation>--fail-below braucht Samples zum Messen. Geben Sie --eval PATH oder --data PATH an</translation>
    </message>
    <message>
        <source>{} was saved for another model, or the model has changed since.</source>
        <translation>{} wurde für ein anderes Modell gespeichert, oder das Modell hat sich seitdem geändert.</translation>
    </message>
    <message>
        <source>The answer cannot be written to the standard output</source>
        <translation>Die Antwort lässt sich nicht auf die Standardausgabe schreiben</translation>
    </message>
    <message>
        <source>Interrupted. Nothing was written</source>
        <translation>Abgebrochen. Es wurde nichts geschrieben</translation>
    </message>
    <message>
        <source>{}: out of memory</source>
        <translation>{}: nicht genug Arbeitsspeicher</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>{} ({}, opset {}, IR {}{}{})</source>
        <translation>{} ({}, Opset {}, IR {}{}{})</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingang</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Modules</source>
        <translation>Module</translation>
    </message>
    <message>
        <source>Tidying</source>
        <translation>Bereinigung</translation>
    </message>
    <message>
        <source>Rule {}</source>
        <translation>Regel {}</translation>
    </message>
    <message>
        <source>{} as {}</source>
        <translation>{} als {}</translation>
    </message>
    <message numerus="yes">
        <source>{} nodes</source>
        <translation>
            <numerusform>{} Knoten</numerusform>
            <numerusform>{} Knoten</numerusform>
        </translation>
    </message>
    <message>
        <source>matches {}</source>
        <translation>trifft auf {} zu</translation>
    </message>
    <message>
        <source>is switched off</source>
        <translation>ist ausgeschaltet</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Overrides</source>
        <translation>Overrides</translation>
    </message>
    <message numerus="yes">
        <source>{} tensors</source>
        <translation>
            <numerusform>{} Tensor</numerusform>
            <numerusform>{} Tensoren</numerusform>
        </translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>for {}, {}, nodes: {}</source>
        <translation>für {}, {}, Knoten: {}</translation>
    </message>
    <message>
        <source>Left float</source>
        <translation>Bleibt Float</translation>
    </message>
    <message>
        <source>Local</source>
        <translation>Lokal</translation>
    </message>
    <message>
        <source>Cumulative</source>
        <translation>Kumuliert</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Tensor (node)</source>
        <translation>Tensor (Knoten)</translation>
    </message>
    <message>
        <source>input</source>
        <translation>Eingang</translation>
    </message>
    <message>
        <source>Constants</source>
        <translation>Konstanten</translation>
    </message>
    <message>
        <source>{} rounded; the worst is {} at {}</source>
        <translation>{} gerundet; am schlechtesten ist {} mit {}</translation>
    </message>
    <message>
        <source>Output SNR with one node or module quantized alone, the worst first:
</source>
        <translation>Ausgangs-SNR, wenn nur ein Knoten oder Modul quantisiert ist, das schlechteste zuerst:
</translation>
    </message>
    <message>
        <source>For outputs without an SNR, it is measured at {}.
</source>
        <translation>Für Ausgänge ohne SNR wird es an {} gemessen.
</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Beide</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Gewichte</translation>
    </message>
    <message>
        <source>Activations</source>
        <translation>Aktivierungen</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Samples</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Module</source>
        <translation>Modul</translation>
    </message>
    <message>
        <source> (predicted)</source>
        <translation> (vorhergesagt)</translation>
    </message>
    <message>
        <source>
How each node runs{}:
</source>
        <translation>
Wie jeder Knoten läuft{}:
</translation>
    </message>
    <message>
        <source>integer</source>
        <translation>Integer</translation>
    </message>
    <message>
        <source>float</source>
        <translation>Float</translation>
    </message>
    <message>
        <source>(removed)</source>
        <translation>(entfernt)</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>Latenz</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Bit ops</source>
        <translation>Bit-Ops</translation>
    </message>
    <message>
        <source>Promoted</source>
        <translation>Angehob.</translation>
    </message>
    <message>
        <source>Conversions</source>
        <translation>Konvert.</translation>
    </message>
    <message>
        <source>Tuned</source>
        <translation>Tuning</translation>
    </message>
    <message>
        <source>Handled</source>
        <translation>Behoben</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>Abhilfe</translation>
    </message>
    <message>
        <source>Saturation</source>
        <translation>Sättigung</translation>
    </message>
    <message>
        <source>and {} more (--nodes lists every one)</source>
        <translation>und {} weitere (--nodes listet alle auf)</translation>
    </message>
    <message>
        <source>Valid</source>
        <translation>Gültig</translation>
    </message>
    <message>
        <source>for {}</source>
        <translation>für {}</translation>
    </message>
    <message>
        <source>checked and loaded</source>
        <translation>geprüft und geladen</translation>
    </message>
    <message>
        <source>checked, loaded and run</source>
        <translation>geprüft, geladen und ausgeführt</translation>
    </message>
    <message>
        <source>Would write</source>
        <translation>Ergäbe</translation>
    </message>
    <message>
        <source>{} and its .raw files</source>
        <translation>{} samt .raw-Dateien</translation>
    </message>
    <message>
        <source>
Next:

{}
</source>
        <translation>
Nächster Schritt:

{}
</translation>
    </message>
    <message>
        <source>A subcommand is required</source>
        <translation>Ein Unterbefehl ist erforderlich</translation>
    </message>
    <message>
        <source>{} is required</source>
        <translation>{} ist erforderlich</translation>
    </message>
    <message>
        <source>The following argument was not expected: {}</source>
        <translation>Dieses Argument wurde nicht erwartet: {}</translation>
    </message>
    <message>
        <source>{} requires {}</source>
        <translation>{} erfordert {}</translation>
    </message>
    <message>
        <source>{} excludes {}</source>
        <translation>{} schließt {} aus</translation>
    </message>
    <message>
        <source>{} not in {}</source>
        <translation>{} ist nicht in {} enthalten</translation>
    </message>
    <message>
        <source>{} needs a value</source>
        <translation>{} braucht einen Wert</translation>
    </message>
    <message>
        <source>{} may be given only once</source>
        <translation>{} darf nur einmal angegeben werden</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Subcommands</source>
        <translation>Unterbefehle</translation>
    </message>
    <message>
        <source>Print this help message and exit</source>
        <translation>Diese Hilfe ausgeben und beenden</translation>
    </message>
    <message>
        <source>Print the version and exit</source>
        <translation>Die Version ausgeben und beenden</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>Aufruf</translation>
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
        <translation>Erfordert</translation>
    </message>
    <message>
        <source>Excludes</source>
        <translation>Nicht mit</translation>
    </message>
    <message>
        <source>Run with --help for more information.</source>
        <translation>Weitere Informationen erhalten Sie mit --help.</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Rezept</translation>
    </message>
    <message>
        <source>Start from this recipe, or from a project and its data</source>
        <translation>Von diesem Rezept ausgehen, oder von einem Projekt und seinen Daten</translation>
    </message>
    <message>
        <source>Save the recipe with these options applied</source>
        <translation>Das Rezept samt diesen Optionen speichern</translation>
    </message>
    <message>
        <source>Use this range instead of the calibrated one. Repeatable</source>
        <translation>Diesen Wertebereich statt des kalibrierten verwenden. Wiederholbar</translation>
    </message>
    <message>
        <source>The runtime to quantize for (ort-cpu)</source>
        <translation>Die Zielplattform, für die quantisiert wird (ort-cpu)</translation>
    </message>
    <message>
        <source>The type of unmarked activations (uint8)</source>
        <translation>Der Typ nicht markierter Aktivierungen (uint8)</translation>
    </message>
    <message>
        <source>The type of unmarked weights (as wide as the activations, signed)</source>
        <translation>Der Typ nicht markierter Gewichte (so breit wie die Aktivierungen, mit Vorzeichen)</translation>
    </message>
    <message>
        <source>One scale per weight, not per channel</source>
        <translation>Eine Skalierung pro Gewichtstensor statt pro Kanal</translation>
    </message>
    <message>
        <source>fast only rounds; standard repairs ranges, channels and biases; best also fits the weights (standard)</source>
        <translation>fast rundet nur; standard repariert Wertebereiche, Kanäle und Bias-Werte; best passt auch die Gewichte an (standard)</translation>
    </message>
    <message>
        <source>Percentile calibration that keeps P% at each end (99.999)</source>
        <translation>Perzentil-Kalibrierung, die an jedem Ende P % behält (99.999)</translation>
    </message>
    <message>
        <source>minmax, percentile, entropy or mse (mse)</source>
        <translation>minmax, percentile, entropy oder mse (mse)</translation>
    </message>
    <message>
        <source>--percentile would have no effect with {}</source>
        <translation>--percentile hätte mit {} keine Wirkung</translation>
    </message>
    <message>
        <source>The execution provider that calibrates and measures (CPU)</source>
        <translation>Der Execution Provider, der kalibriert und misst (CPU)</translation>
    </message>
    <message>
        <source>Work on N threads, which changes no result (all cores)</source>
        <translation>Mit N Threads arbeiten, was kein Ergebnis ändert (alle Kerne)</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Calibrate on random numbers, only to try things out</source>
        <translation>Auf Zufallszahlen kalibrieren, nur zum Ausprobieren</translation>
    </message>
    <message>
        <source>Calibrate on N samples, spread evenly (all)</source>
        <translation>Auf N gleichmäßig verteilten Samples kalibrieren (alle)</translation>
    </message>
    <message>
        <source>Measure on N samples</source>
        <translation>Auf N Samples messen</translation>
    </message>
    <message>
        <source>Neither read nor write the cache of statistics and repairs</source>
        <translation>Den Cache für Statistiken und Reparaturen weder lesen noch schreiben</translation>
    </message>
    <message>
        <source>qdq, or qoperator for the integer operators themselves (qdq)</source>
        <translation>qdq, oder qoperator für die Integer-Operatoren selbst (qdq)</translation>
    </message>
    <message>
        <source>A scale for every N weights of a matrix product; 0 for none (32 for weight-only int4)</source>
        <translation>Eine Skalierung für je N Gewichte eines Matrixprodukts; 0 für keine Blöcke (32 bei weight-only mit int4)</translation>
    </message>
    <message>
        <source>Use all of int8 for weights, though x86 CPUs without VNNI may saturate</source>
        <translation>Den vollen int8-Bereich für Gewichte nutzen, auch wenn x86-CPUs ohne VNNI sättigen können</translation>
    </message>
    <message>
        <source>Switch off all automatic rules</source>
        <translation>Alle automatischen Regeln ausschalten</translation>
    </message>
    <message>
        <source>Switch off one automatic rule: {}. Repeatable</source>
        <translation>Eine automatische Regel ausschalten: {}. Wiederholbar</translation>
    </message>
    <message>
        <source>Write the weights to FILE.data, as happens anyway near 2 GB</source>
        <translation>Die Gewichte nach FILE.data schreiben, wie es nahe 2 GB ohnehin geschieht</translation>
    </message>
    <message>
        <source>Import another tool&apos;s overrides or exclusions, or the encodings of a Q/DQ model</source>
        <translation>Overrides oder Ausschlüsse eines anderen Werkzeugs oder die Encodings eines Q/DQ-Modells importieren</translation>
    </message>
    <message>
        <source>Such as w:type=int4,axis=0. Also symmetric, block, per_tensor, reduce_range, min, max, scale, zero_point. Repeatable</source>
        <translation>Etwa w:type=int4,axis=0. Außerdem symmetric, block, per_tensor, reduce_range, min, max, scale, zero_point. Wiederholbar</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is given twice. Put all its settings into one</source>
        <translation>&apos;{}&apos; ist zweimal angegeben. Fassen Sie alle Einstellungen in einer Angabe zusammen</translation>
    </message>
    <message>
        <source>Fill this input with one value. Repeatable</source>
        <translation>Diesen Eingang mit einem einzigen Wert füllen. Wiederholbar</translation>
    </message>
    <message>
        <source>Feed this output into the next sample, starting from zeros. Repeatable</source>
        <translation>Diesen Ausgang ins nächste Sample einspeisen, beginnend mit Nullen. Wiederholbar</translation>
    </message>
    <message>
        <source>Start a frame every N values (the frame&apos;s length)</source>
        <translation>Alle N Werte einen Frame beginnen (die Framelänge)</translation>
    </message>
    <message>
        <source>nhwc if .raw files hold their channels last; model otherwise (model)</source>
        <translation>nhwc, wenn in .raw-Dateien die Kanäle zuletzt stehen; sonst model (model)</translation>
    </message>
    <message>
        <source>The model takes blue first</source>
        <translation>Das Modell erwartet Blau zuerst</translation>
    </message>
    <message>
        <source>Subtract these, in 0-255 units and the model&apos;s channel order</source>
        <translation>Diese Werte abziehen, auf der Skala 0-255 und in der Kanalreihenfolge des Modells</translation>
    </message>
    <message>
        <source>Then divide by these</source>
        <translation>Danach durch diese Werte teilen</translation>
    </message>
    <message>
        <source>Keep this share of the centre (1)</source>
        <translation>Diesen Anteil der Bildmitte behalten (1)</translation>
    </message>
    <message>
        <source>Change the proportions instead of cropping</source>
        <translation>Das Seitenverhältnis ändern, statt zuzuschneiden</translation>
    </message>
    <message>
        <source>Resize to this, where the model leaves it open</source>
        <translation>Auf diese Größe bringen, wo das Modell sie offenlässt</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a size such as 640x480</source>
        <translation>&apos;{}&apos; ist keine Größe wie 640x480</translation>
    </message>
    <message>
        <source>bilinear or bicubic (bilinear)</source>
        <translation>bilinear oder bicubic (bilinear)</translation>
    </message>
    <message>
        <source>nchw or nhwc (detected)</source>
        <translation>nchw oder nhwc (wird erkannt)</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a number from {} to {}</source>
        <translation>&apos;{}&apos; ist keine Zahl von {} bis {}</translation>
    </message>
    <message>
        <source>The data options need --data PATH or --random-data</source>
        <translation>Die Datenoptionen brauchen --data PATH oder --random-data</translation>
    </message>
    <message>
        <source>error: {}</source>
        <translation>Fehler: {}</translation>
    </message>
    <message>
        <source>There is no display. Use --screenshot FILE.png, or the command line: quantscope-cli --help</source>
        <translation>Es gibt kein Display. Verwenden Sie --screenshot FILE.png oder die Kommandozeile: quantscope-cli --help</translation>
    </message>
    <message>
        <source>fused</source>
        <translation>fusioniert</translation>
    </message>
    <message>
        <source>its inputs are {}, but the float model&apos;s are {}</source>
        <translation>seine Eingänge sind {}, die des Float-Modells aber {}</translation>
    </message>
    <message>
        <source>it lacks the float model&apos;s output &apos;{}&apos;</source>
        <translation>der Ausgang &apos;{}&apos; des Float-Modells fehlt</translation>
    </message>
    <message>
        <source>{} is quantized. The float model comes first</source>
        <translation>{} ist quantisiert. Das Float-Modell kommt zuerst</translation>
    </message>
    <message>
        <source>Reading the quantized model</source>
        <translation>Quantisiertes Modell lesen</translation>
    </message>
    <message>
        <source>it is not quantized, so there is nothing to check</source>
        <translation>es ist nicht quantisiert, daher gibt es nichts zu prüfen</translation>
    </message>
    <message>
        <source>The runtime did not fuse it with its Q and DQ.</source>
        <translation>Die Runtime hat ihn nicht mit seinem Q und DQ fusioniert.</translation>
    </message>
    <message>
        <source>Converting from opset {} alone changes the output &apos;{}&apos; ({}). Export the model with opset 13 or later.</source>
        <translation>Schon die Konvertierung von Opset {} ändert den Ausgang &apos;{}&apos; ({}). Exportieren Sie das Modell mit Opset 13 oder neuer.</translation>
    </message>
    <message>
        <source>The shape of the output &apos;{}&apos; depends on the data and has changed, so there is no SNR for it. Judge this model by its task.</source>
        <translation>Die Form des Ausgangs &apos;{}&apos; hängt von den Daten ab und hat sich geändert, daher gibt es kein SNR dafür. Beurteilen Sie dieses Modell anhand seiner Aufgabe.</translation>
    </message>
    <message>
        <source>The items in the output &apos;{}&apos; are picked by their values, and others were picked, so there is no SNR for it. Judge this model by its task.</source>
        <translation>Die Elemente im Ausgang &apos;{}&apos; werden nach ihren Werten ausgewählt, und es wurden andere gewählt, daher gibt es kein SNR dafür. Beurteilen Sie dieses Modell anhand seiner Aufgabe.</translation>
    </message>
    <message>
        <source>The output &apos;{}&apos; is poor ({}). Tuning finds the nodes that need more bits.</source>
        <translation>Der Ausgang &apos;{}&apos; ist schlecht ({}). Tuning findet die Knoten, die mehr Bits brauchen.</translation>
    </message>
    <message>
        <source>These results come from RANDOM data. Use real samples before you ship.</source>
        <translation>Diese Ergebnisse stammen aus ZUFALLSDATEN. Verwenden Sie vor der Auslieferung echte Samples.</translation>
    </message>
    <message>
        <source>The labels would have no effect, because no output of the model holds class scores</source>
        <translation>Die Labels hätten keine Wirkung, weil kein Ausgang des Modells Klassen-Scores enthält</translation>
    </message>
    <message>
        <source>The file is for another target, and loads here only with optimizations off. {}</source>
        <translation>Die Datei ist für eine andere Zielplattform und lässt sich hier nur ohne Optimierungen laden. {}</translation>
    </message>
    <message>
        <source>Comparing layers</source>
        <translation>Schichten vergleichen</translation>
    </message>
    <message>
        <source>Comparing outputs</source>
        <translation>Ausgänge vergleichen</translation>
    </message>
    <message>
        <source>Measuring sensitivity</source>
        <translation>Sensitivität messen</translation>
    </message>
    <message>
        <source>Running the float model</source>
        <translation>Float-Modell ausführen</translation>
    </message>
    <message>
        <source>Counting saturation</source>
        <translation>Sättigung zählen</translation>
    </message>
    <message>
        <source>{:.1f} dB</source>
        <translation>{:.1f} dB</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>exakt</translation>
    </message>
    <message>
        <source>no signal</source>
        <translation>kein Signal</translation>
    </message>
    <message>
        <source>shape differs</source>
        <translation>andere Form</translation>
    </message>
    <message>
        <source>NaN or infinite</source>
        <translation>NaN oder unendlich</translation>
    </message>
    <message>
        <source>not float</source>
        <translation>kein Float</translation>
    </message>
    <message>
        <source>not computed</source>
        <translation>nicht berechnet</translation>
    </message>
    <message>
        <source>order differs</source>
        <translation>andere Reihenfolge</translation>
    </message>
    <message>
        <source>scales and zero points</source>
        <translation>Skalierungen und Nullpunkte</translation>
    </message>
    <message>
        <source>biases and other constants</source>
        <translation>Bias-Werte und andere Konstanten</translation>
    </message>
    <message>
        <source>{}-bit weights</source>
        <translation>{}-Bit-Gewichte</translation>
    </message>
    <message>
        <source>{} weights</source>
        <translation>{}-Gewichte</translation>
    </message>
    <message>
        <source>the graph</source>
        <translation>Graph</translation>
    </message>
    <message numerus="yes">
        <source>{} layers</source>
        <translation>
            <numerusform>{} Schicht</numerusform>
            <numerusform>{} Schichten</numerusform>
        </translation>
    </message>
    <message>
        <source>ONNX Runtime {}</source>
        <translation>ONNX Runtime {}</translation>
    </message>
    <message>
        <source>{} does not run {} as planned.</source>
        <translation>{} führt {} nicht wie geplant aus.</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is stored {} times, because its readers need different encodings. That costs {}.</source>
        <translation>&apos;{}&apos; wird {}-mal gespeichert, weil die lesenden Knoten verschiedene Encodings brauchen. Das kostet {}.</translation>
    </message>
    <message>
        <source>Tracing the kernels</source>
        <translation>Kernels ermitteln</translation>
    </message>
    <message>
        <source>this is not a {} file</source>
        <translation>dies ist keine Datei im Format {}</translation>
    </message>
    <message>
        <source>it has version {} of the format {}, and this Quantscope reads up to version {}</source>
        <translation>die Datei hat Version {} des Formats {}, und dieses Quantscope liest bis Version {}</translation>
    </message>
    <message>
        <source>the file is damaged or cut short</source>
        <translation>die Datei ist beschädigt oder unvollständig</translation>
    </message>
    <message>
        <source>the file is cut short: it has {} bytes, and {} are needed from offset {}</source>
        <translation>die Datei ist unvollständig: Sie hat {} Bytes, und {} werden ab Offset {} benötigt</translation>
    </message>
    <message>
        <source>cannot be read: {}</source>
        <translation>nicht lesbar: {}</translation>
    </message>
    <message>
        <source>it has {}, and a text file may have {} at most</source>
        <translation>die Datei hat {}, und eine Textdatei darf höchstens {} haben</translation>
    </message>
    <message>
        <source>Cannot write {}: it is a folder or a device, not a file</source>
        <translation>{} lässt sich nicht schreiben: Das ist ein Ordner oder ein Gerät, keine Datei</translation>
    </message>
    <message>
        <source>Cannot write {}: its folder does not exist</source>
        <translation>{} lässt sich nicht schreiben: Der Ordner existiert nicht</translation>
    </message>
    <message>
        <source>Cannot write {}: it is one of the input files. Choose another name</source>
        <translation>{} lässt sich nicht schreiben: Das ist eine der Eingabedateien. Wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>Cannot write {}: {}</source>
        <translation>{} lässt sich nicht schreiben: {}</translation>
    </message>
    <message>
        <source>Cannot write {}</source>
        <translation>{} lässt sich nicht schreiben</translation>
    </message>
    <message>
        <source>line {}, column {}</source>
        <translation>Zeile {}, Spalte {}</translation>
    </message>
    <message>
        <source>the JSON is nested more than {} levels deep</source>
        <translation>das JSON ist mehr als {} Ebenen tief verschachtelt</translation>
    </message>
    <message>
        <source>the key &apos;{}&apos; appears twice in one object ({})</source>
        <translation>der Schlüssel &apos;{}&apos; kommt in einem Objekt zweimal vor ({})</translation>
    </message>
    <message>
        <source>not valid JSON: {}</source>
        <translation>kein gültiges JSON: {}</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>expected an object, found {}</source>
        <translation>Objekt erwartet, {} gefunden</translation>
    </message>
    <message>
        <source>the key &apos;{}&apos; is missing</source>
        <translation>der Schlüssel &apos;{}&apos; fehlt</translation>
    </message>
    <message>
        <source>expected a list, found {}</source>
        <translation>Liste erwartet, {} gefunden</translation>
    </message>
    <message>
        <source>unknown key &apos;{}&apos;. Did you mean &apos;{}&apos;?</source>
        <translation>unbekannter Schlüssel &apos;{}&apos;. Meinten Sie &apos;{}&apos;?</translation>
    </message>
    <message>
        <source>this is version {} of {}, and this Quantscope reads versions up to {}</source>
        <translation>dies ist Version {} von {}, und dieses Quantscope liest bis Version {}</translation>
    </message>
    <message>
        <source>expected a string, found {}</source>
        <translation>Zeichenkette erwartet, {} gefunden</translation>
    </message>
    <message>
        <source>expected a number, found {}</source>
        <translation>Zahl erwartet, {} gefunden</translation>
    </message>
    <message>
        <source>expected a whole number, found {}</source>
        <translation>ganze Zahl erwartet, {} gefunden</translation>
    </message>
    <message>
        <source>expected true or false, found {}</source>
        <translation>true oder false erwartet, {} gefunden</translation>
    </message>
    <message>
        <source>expected a lowest and a highest value</source>
        <translation>kleinster und größter Wert erwartet</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not one of {}</source>
        <translation>&apos;{}&apos; ist keiner der Werte {}</translation>
    </message>
    <message>
        <source>{} and {} more</source>
        <translation>{} und {} weitere</translation>
    </message>
    <message>
        <source>{:.2f} GB</source>
        <translation>{:.2f} GB</translation>
    </message>
    <message>
        <source>{:.1f} MB</source>
        <translation>{:.1f} MB</translation>
    </message>
    <message>
        <source>{:.1f} kB</source>
        <translation>{:.1f} kB</translation>
    </message>
    <message>
        <source>{} bytes</source>
        <translation>{} Bytes</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a list of numbers such as 1,2.5,-3</source>
        <translation>&apos;{}&apos; ist keine Zahlenliste wie 1,2.5,-3</translation>
    </message>
    <message>
        <source>QUANTSCOPE_CACHE_MB is &apos;{}&apos;, which is not a whole number of megabytes</source>
        <translation>QUANTSCOPE_CACHE_MB ist &apos;{}&apos;, also keine ganze Zahl von Megabytes</translation>
    </message>
    <message>
        <source>It takes {}, and QUANTSCOPE_CACHE_MB allows {}</source>
        <translation>Es belegt {}, und QUANTSCOPE_CACHE_MB erlaubt {}</translation>
    </message>
    <message>
        <source>A result was not cached, so the next run will repeat the work. {}. QUANTSCOPE_CACHE names another folder, and --no-cache uses none.</source>
        <translation>Ein Ergebnis kam nicht in den Cache, daher wiederholt der nächste Lauf die Arbeit. {}. QUANTSCOPE_CACHE gibt einen anderen Ordner an, und --no-cache verwendet keinen.</translation>
    </message>
    <message>
        <source>it holds NaN or infinity</source>
        <translation>enthält NaN oder Unendlich</translation>
    </message>
    <message>
        <source>The bias &apos;{}&apos; does not fit int32. Mark its node float32</source>
        <translation>Der Bias &apos;{}&apos; passt nicht in int32. Markieren Sie seinen Knoten als float32</translation>
    </message>
    <message>
        <source>The weight &apos;{}&apos;</source>
        <translation>Das Gewicht &apos;{}&apos;</translation>
    </message>
    <message>
        <source>The float model gives NaN or infinity in &apos;{}&apos; on {}. Ranges cover the finite values only.</source>
        <translation>Das Float-Modell liefert NaN oder Unendlich in &apos;{}&apos; bei {}. Die Wertebereiche decken nur die endlichen Werte ab.</translation>
    </message>
    <message>
        <source>Calibrating</source>
        <translation>Kalibrieren</translation>
    </message>
    <message>
        <source>these are the statistics of another model, or the model has changed since</source>
        <translation>dies sind die Statistiken eines anderen Modells, oder das Modell hat sich seitdem geändert</translation>
    </message>
    <message numerus="yes">
        <source>{} shards</source>
        <translation>
            <numerusform>{} Shard</numerusform>
            <numerusform>{} Shards</numerusform>
        </translation>
    </message>
    <message>
        <source>it splits the samples into {}, but {} splits the same samples into {}</source>
        <translation>die Datei teilt die Samples in {}, aber {} teilt dieselben Samples in {}</translation>
    </message>
    <message>
        <source>it holds the shard {} of the same samples as {}, which would count twice</source>
        <translation>die Datei enthält den Shard {} derselben Samples wie {}; er würde doppelt zählen</translation>
    </message>
    <message>
        <source>The statistics lack shards: {}{}</source>
        <translation>Den Statistiken fehlen Shards: {}{}</translation>
    </message>
    <message>
        <source>The statistics merge different sets of samples. A sample that is in several of them counts several times.</source>
        <translation>Die Statistiken vereinen verschiedene Sample-Sätze. Ein Sample, das in mehreren vorkommt, zählt mehrfach.</translation>
    </message>
    <message>
        <source>Checking the shards</source>
        <translation>Shards prüfen</translation>
    </message>
    <message>
        <source>Samples have changed since these shards were calibrated: {}.</source>
        <translation>Seit der Kalibrierung dieser Shards haben sich Samples geändert: {}.</translation>
    </message>
    <message>
        <source>it has nothing on the tensor &apos;{}&apos;. Calibrate again</source>
        <translation>die Datei enthält nichts zum Tensor &apos;{}&apos;. Kalibrieren Sie erneut</translation>
    </message>
    <message>
        <source>Reading statistics</source>
        <translation>Statistiken lesen</translation>
    </message>
    <message>
        <source>Quantscope cannot write the operator {} for the node &apos;{}&apos;</source>
        <translation>Quantscope kann den Operator {} für den Knoten &apos;{}&apos; nicht schreiben</translation>
    </message>
    <message>
        <source>The node &apos;{}&apos; cannot be written as an integer operator, because an input stays float</source>
        <translation>Der Knoten &apos;{}&apos; lässt sich nicht als Integer-Operator schreiben, weil ein Eingang in Float bleibt</translation>
    </message>
    <message>
        <source>{} was not written</source>
        <translation>{} wurde nicht geschrieben</translation>
    </message>
    <message>
        <source>
  {}, such as {}: {}</source>
        <translation>
  {}, etwa {}: {}</translation>
    </message>
    <message>
        <source>No node of {} would be quantized.{}</source>
        <translation>Kein Knoten von {} würde quantisiert.{}</translation>
    </message>
    <message>
        <source>4-bit weights and blocks need opset {}, but {}</source>
        <translation>4-Bit-Gewichte und Blöcke brauchen Opset {}, aber {}</translation>
    </message>
    <message>
        <source>There are too few calibration samples, so other data will go beyond their ranges. A few dozen are enough.</source>
        <translation>Es gibt zu wenige Kalibriersamples, daher werden andere Daten deren Wertebereiche überschreiten. Einige Dutzend genügen.</translation>
    </message>
    <message>
        <source>It was calibrated on {}.</source>
        <translation>Kalibriert wurde auf {}.</translation>
    </message>
    <message>
        <source>Calibrate on all samples</source>
        <translation>Auf allen Samples kalibrieren</translation>
    </message>
    <message>
        <source>The calibration samples are nearly blank, so they say little about the ranges.</source>
        <translation>Die Kalibriersamples sind fast leer und sagen daher wenig über die Wertebereiche aus.</translation>
    </message>
    <message>
        <source>{:.1f}% of the values in &apos;{}&apos; are the same.</source>
        <translation>{:.1f} % der Werte in &apos;{}&apos; sind gleich.</translation>
    </message>
    <message>
        <source>Use pixels from 0 to 1</source>
        <translation>Pixel von 0 bis 1 verwenden</translation>
    </message>
    <message>
        <source>Use ImageNet&apos;s mean and deviation</source>
        <translation>Wie für ImageNet normalisieren</translation>
    </message>
    <message>
        <source>Use raw pixels from 0 to 255</source>
        <translation>Rohe Pixel von 0 bis 255 verwenden</translation>
    </message>
    <message>
        <source>large</source>
        <translation>groß</translation>
    </message>
    <message>
        <source>small</source>
        <translation>klein</translation>
    </message>
    <message>
        <source>Behind {}, values spread {:.2g} times as far as they did in training.</source>
        <translation>Hinter {} streuen die Werte {:.2g}-mal so weit wie im Training.</translation>
    </message>
    <message>
        <source>The results of {} spread by {:.3g}, where about 1 is usual.</source>
        <translation>Die Ergebnisse von {} streuen um {:.3g}; üblich ist etwa 1.</translation>
    </message>
    <message>
        <source>&apos;{}&apos; runs from {:.3g} to {:.3g}. {}</source>
        <translation>&apos;{}&apos; reicht von {:.3g} bis {:.3g}. {}</translation>
    </message>
    <message>
        <source>&apos;{}&apos; runs from {:.3g} to {:.3g} in calibration, and from {:.3g} to {:.3g} in evaluation.</source>
        <translation>&apos;{}&apos; reicht in der Kalibrierung von {:.3g} bis {:.3g}, in der Evaluierung von {:.3g} bis {:.3g}.</translation>
    </message>
    <message>
        <source>The labels or the pre-processing look wrong. Classes are numbered from 0, and class folders count in alphabetical order.</source>
        <translation>Die Labels oder die Vorverarbeitung wirken falsch. Klassen werden ab 0 nummeriert, und Klassenordner zählen in alphabetischer Reihenfolge.</translation>
    </message>
    <message>
        <source>The float model gets only {:.1f}% right.</source>
        <translation>Das Float-Modell liegt nur zu {:.1f} % richtig.</translation>
    </message>
    <message>
        <source>Multiply them by 255</source>
        <translation>Mit 255 multiplizieren</translation>
    </message>
    <message>
        <source>Mark {} {}</source>
        <translation>{} als {} markieren</translation>
    </message>
    <message>
        <source>Keeping them out of 8 bits gained {:.1f} dB on calibration samples.</source>
        <translation>Sie von 8 Bit auszunehmen, brachte auf Kalibriersamples {:.1f} dB.</translation>
    </message>
    <message>
        <source>&apos;{}&apos; reaches {:.3g} and &apos;{}&apos; only {:.3g}. With one 8-bit scale, they keep {} and {}.</source>
        <translation>&apos;{}&apos; erreicht {:.3g} und &apos;{}&apos; nur {:.3g}. Mit einer gemeinsamen 8-Bit-Skalierung bleiben ihnen {} und {}.</translation>
    </message>
    <message>
        <source>The mask reaches {:.3g}, which makes an 8-bit step {:.3g}.</source>
        <translation>Die Maske erreicht {:.3g}, sodass ein 8-Bit-Schritt {:.3g} beträgt.</translation>
    </message>
    <message>
        <source>&apos;{}&apos; reaches {:.3g}, which makes an 8-bit step {:.3g}, while half of its values are below {:.3g}.</source>
        <translation>&apos;{}&apos; erreicht {:.3g}, sodass ein 8-Bit-Schritt {:.3g} beträgt, während die Hälfte der Werte unter {:.3g} liegt.</translation>
    </message>
    <message>
        <source>Across {} pixels, 8 bits move in steps of {:.2g} pixels, and float16 in steps of {:.2g}.</source>
        <translation>Über {} Pixel ergeben 8 Bit Schritte von {:.2g} Pixeln und float16 Schritte von {:.2g}.</translation>
    </message>
    <message>
        <source>{} reads &apos;{}&apos;, which gets as small as {:.2g}, while an 8-bit step would be {:.2g}.</source>
        <translation>{} liest &apos;{}&apos; mit Werten bis hinab zu {:.2g}, während ein 8-Bit-Schritt {:.2g} betrüge.</translation>
    </message>
    <message>
        <source>An attention mask passes through {}. In 8 bits, all scores beside it round to one value.</source>
        <translation>Eine Attention-Maske läuft durch {}. In 8 Bit werden alle Scores daneben auf denselben Wert gerundet.</translation>
    </message>
    <message>
        <source>{} is inside a normalization that is written out. In 8 bits, its small squares round to zero.</source>
        <translation>{} liegt in einer Normalisierung aus Einzeloperatoren. In 8 Bit werden ihre kleinen Quadrate auf null gerundet.</translation>
    </message>
    <message>
        <source>{} samples at computed coordinates. They do not fit 8 bits, and float16 is unsafe too.</source>
        <translation>{} tastet an berechneten Koordinaten ab. Sie passen nicht in 8 Bit, und auch float16 ist unsicher.</translation>
    </message>
    <message>
        <source>{} takes a logarithm of, or divides by, values near zero. Rounding those changes the result without bound.</source>
        <translation>{} logarithmiert Werte nahe null oder teilt durch sie. Werden sie gerundet, ändert sich das Ergebnis unbegrenzt.</translation>
    </message>
    <message>
        <source>{} joins very different ranges, such as boxes and scores. With one scale, the small ones round to zero.</source>
        <translation>{} verbindet sehr verschiedene Wertebereiche, etwa Boxen und Scores. Mit einer gemeinsamen Skalierung werden die kleinen auf null gerundet.</translation>
    </message>
    <message numerus="yes">
        <source>{} other tensors</source>
        <translation>
            <numerusform>{} weiterer Tensor</numerusform>
            <numerusform>{} weitere Tensoren</numerusform>
        </translation>
    </message>
    <message>
        <source>Its range is {:.3g} to {:.3g}, but the evaluation samples reach {:.3g} to {:.3g}. {:.3g}% are cut off, which leaves {}.</source>
        <translation>Sein Wertebereich ist {:.3g} bis {:.3g}, aber die Evaluierungssamples reichen von {:.3g} bis {:.3g}. {:.3g} % werden abgeschnitten; es bleiben {}.</translation>
    </message>
    <message>
        <source>Its range is {:.3g} to {:.3g}, but the calibration samples reach {:.3g} to {:.3g}, which leaves {:.1f} dB.</source>
        <translation>Sein Wertebereich ist {:.3g} bis {:.3g}, aber die Kalibriersamples reichen von {:.3g} bis {:.3g}; es bleiben {:.1f} dB.</translation>
    </message>
    <message numerus="yes">
        <source>{} ranges</source>
        <translation>
            <numerusform>{} Wertebereich</numerusform>
            <numerusform>{} Wertebereiche</numerusform>
        </translation>
    </message>
    <message>
        <source>Widen {} to all that was seen</source>
        <translation>{} auf alle beobachteten Werte erweitern</translation>
    </message>
    <message>
        <source>In &apos;{}&apos;, {} of {} channels fill int32, such as one with {:.3g}.</source>
        <translation>In &apos;{}&apos; wird int32 bei {} von {} Kanälen ausgeschöpft, etwa bei einem mit {:.3g}.</translation>
    </message>
    <message>
        <source>The bias of {} would overflow int32, so the weights were given a coarser scale.</source>
        <translation>Der Bias von {} würde in int32 überlaufen, daher haben die Gewichte eine gröbere Skalierung erhalten.</translation>
    </message>
    <message>
        <source>The bias of {} would overflow int32, so the weights of those channels, which are tiny, were given a coarser scale.</source>
        <translation>Der Bias von {} würde in int32 überlaufen, daher haben die winzigen Gewichte dieser Kanäle eine gröbere Skalierung erhalten.</translation>
    </message>
    <message>
        <source>Quantize the weights alone</source>
        <translation>Nur die Gewichte quantisieren</translation>
    </message>
    <message>
        <source>The model takes {:.2f}× the float model&apos;s time.</source>
        <translation>Das Modell braucht {:.2f}× so lange wie das Float-Modell.</translation>
    </message>
    <message numerus="yes">
        <source>{} conversions</source>
        <translation>
            <numerusform>{} Konvertierung</numerusform>
            <numerusform>{} Konvertierungen</numerusform>
        </translation>
    </message>
    <message>
        <source>The quantized model is slower than the float one here.</source>
        <translation>Das quantisierte Modell ist hier langsamer als das Float-Modell.</translation>
    </message>
    <message>
        <source>The place could not be found: {}</source>
        <translation>Die Stelle ließ sich nicht finden: {}</translation>
    </message>
    <message>
        <source>A float node is only left out of this file. Qualcomm&apos;s tools then choose its width, and quantize it if they get an input list. The format qnn states float marks outright.</source>
        <translation>Ein Float-Knoten wird in dieser Datei nur weggelassen. Qualcomms Werkzeuge wählen dann seine Bitbreite und quantisieren ihn, wenn sie eine Eingabeliste erhalten. Das Format qnn gibt Float-Markierungen ausdrücklich an.</translation>
    </message>
    <message>
        <source>The format rounds a tensor for all of its readers, while the plan leaves {} exact for the float ones.</source>
        <translation>Das Format rundet einen Tensor für alle lesenden Knoten, während der Plan {} für die Float-Knoten exakt lässt.</translation>
    </message>
    <message>
        <source>An integer entry of this format needs a scale, so the file cannot give the width of {}.</source>
        <translation>Ein Integer-Eintrag dieses Formats braucht eine Skalierung, daher kann die Datei die Bitbreite von {} nicht angeben.</translation>
    </message>
    <message>
        <source>A file of precisions only is for Qualcomm&apos;s tools. aimet-onnx refuses its float32 entries.</source>
        <translation>Eine Datei nur mit Präzisionen ist für Qualcomms Werkzeuge gedacht. aimet-onnx lehnt ihre float32-Einträge ab.</translation>
    </message>
    <message>
        <source>In this version is_sym is a bool, and any string counts as true.</source>
        <translation>In dieser Version ist is_sym ein bool, und jede Zeichenkette gilt als true.</translation>
    </message>
    <message>
        <source>expected one offset for each scale</source>
        <translation>ein Offset pro Skalierung erwartet</translation>
    </message>
    <message>
        <source>The section is required, even if it is empty.</source>
        <translation>Der Abschnitt ist erforderlich, auch wenn er leer ist.</translation>
    </message>
    <message>
        <source>Quantscope takes integers of 4 bits or more, not {}</source>
        <translation>Quantscope akzeptiert Integer ab 4 Bit, nicht mit {}</translation>
    </message>
    <message>
        <source>it has no scale</source>
        <translation>die Skalierung fehlt</translation>
    </message>
    <message>
        <source>Its zero point is negative, as an offset would be. This version has ONNX&apos;s sign.</source>
        <translation>Sein Nullpunkt ist negativ, wie es ein Offset wäre. Diese Version verwendet das Vorzeichen von ONNX.</translation>
    </message>
    <message>
        <source>Several scales need an axis.</source>
        <translation>Mehrere Skalierungen brauchen eine Achse.</translation>
    </message>
    <message>
        <source>AIMET 1.0.0</source>
        <translation>AIMET 1.0.0</translation>
    </message>
    <message>
        <source>AIMET 2.0.0</source>
        <translation>AIMET 2.0.0</translation>
    </message>
    <message>
        <source>Its numbers cannot be used: {}.</source>
        <translation>Seine Zahlen sind unbrauchbar: {}.</translation>
    </message>
    <message>
        <source>tensor</source>
        <translation>Tensor</translation>
    </message>
    <message>
        <source>The model spells this {} &apos;{}&apos;.</source>
        <translation>Im Modell heißt dieser {} &apos;{}&apos;.</translation>
    </message>
    <message>
        <source>This is a node&apos;s name, and keys are tensor names. Its result is not a float, so it needs no entry.</source>
        <translation>Das ist ein Knotenname, Schlüssel sind aber Tensornamen. Sein Ergebnis ist kein Float, daher braucht er keinen Eintrag.</translation>
    </message>
    <message>
        <source>&apos; and &apos;</source>
        <translation>&apos; und &apos;</translation>
    </message>
    <message>
        <source>This is a node&apos;s name, and keys are tensor names. The right key is &apos;{}&apos;.</source>
        <translation>Das ist ein Knotenname, Schlüssel sind aber Tensornamen. Der richtige Schlüssel ist &apos;{}&apos;.</translation>
    </message>
    <message>
        <source>It is an initializer, so it belongs in param_encodings.</source>
        <translation>Das ist ein Initializer, er gehört daher in param_encodings.</translation>
    </message>
    <message>
        <source>It is no initializer, so it belongs in activation_encodings.</source>
        <translation>Das ist kein Initializer, der Eintrag gehört daher in activation_encodings.</translation>
    </message>
    <message>
        <source>Only a constant can have a scale per channel.</source>
        <translation>Nur eine Konstante kann eine Skalierung pro Kanal haben.</translation>
    </message>
    <message>
        <source>It has no axis {}: its shape is {}.</source>
        <translation>Er hat keine Achse {}: Seine Form ist {}.</translation>
    </message>
    <message numerus="yes">
        <source>{} encodings</source>
        <translation>
            <numerusform>{} Encoding</numerusform>
            <numerusform>{} Encodings</numerusform>
        </translation>
    </message>
    <message>
        <source>, or one</source>
        <translation> oder eines</translation>
    </message>
    <message>
        <source>It has {}, but the tensor of {} needs {}{}.</source>
        <translation>Er hat {}, aber der Tensor der Form {} braucht {}{}.</translation>
    </message>
    <message>
        <source>node</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>This is a tensor&apos;s name, and the list holds node names. The right one is &apos;{}&apos;.</source>
        <translation>Das ist ein Tensorname, die Liste enthält aber Knotennamen. Der richtige ist &apos;{}&apos;.</translation>
    </message>
    <message>
        <source>That node has no name in the model&apos;s file, so the other tool cannot find it.</source>
        <translation>Dieser Knoten hat in der Modelldatei keinen Namen, daher kann das andere Werkzeug ihn nicht finden.</translation>
    </message>
    <message>
        <source>it follows no dialect that Quantscope knows. Its keys are: {}. Expected Qualcomm&apos;s or AIMET&apos;s encodings, ONNX Runtime&apos;s overrides, or a list for Quark, Neural Compressor or NNCF</source>
        <translation>die Datei folgt keinem Dialekt, den Quantscope kennt. Ihre Schlüssel sind: {}. Erwartet werden Encodings von Qualcomm oder AIMET, Overrides von ONNX Runtime oder eine Liste für Quark, Neural Compressor oder NNCF</translation>
    </message>
    <message>
        <source>No tool reads this section. Nearest: {}.</source>
        <translation>Kein Werkzeug liest diesen Abschnitt. Am ähnlichsten: {}.</translation>
    </message>
    <message>
        <source>No operator type is spelled like this.</source>
        <translation>Kein Operatortyp wird so geschrieben.</translation>
    </message>
    <message>
        <source>Another entry says something else about &apos;{}&apos;.</source>
        <translation>Ein anderer Eintrag sagt etwas anderes über &apos;{}&apos;.</translation>
    </message>
    <message>
        <source>it holds no entries</source>
        <translation>die Datei enthält keine Einträge</translation>
    </message>
    <message>
        <source>And {} more of the kind {}.</source>
        <translation>Und {} weitere der Art {}.</translation>
    </message>
    <message numerus="yes">
        <source>{} entries</source>
        <translation>
            <numerusform>{} Eintrag</numerusform>
            <numerusform>{} Einträge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{} float tensors</source>
        <translation>
            <numerusform>{} Float-Tensor</numerusform>
            <numerusform>{} Float-Tensoren</numerusform>
        </translation>
    </message>
    <message>
        <source> There is none for {}: {}.</source>
        <translation> Für {} gibt es keinen: {}.</translation>
    </message>
    <message>
        <source>{} of {} will apply.{}</source>
        <translation>{1}, davon {0} wirksam.{2}</translation>
    </message>
    <message>
        <source>ONNX has integers of 4, 8, 16 and 32 bits, not {}</source>
        <translation>ONNX hat Integer mit 4, 8, 16 und 32 Bit, nicht mit {}</translation>
    </message>
    <message>
        <source>a float has 16 or 32 bits, not {}</source>
        <translation>ein Float hat 16 oder 32 Bit, nicht {}</translation>
    </message>
    <message>
        <source>The offset is {0}, but it is the negative of a zero point: -{0}.</source>
        <translation>Der Offset ist {0}, er ist aber das Negative eines Nullpunkts: -{0}.</translation>
    </message>
    <message>
        <source>It is symmetric, which needs the offset {}. Its numbers are those of an asymmetric entry.</source>
        <translation>Er ist symmetrisch, was den Offset {} erfordert. Seine Zahlen sind die eines asymmetrischen Eintrags.</translation>
    </message>
    <message>
        <source>Its offset does not fit {} bits.</source>
        <translation>Sein Offset passt nicht in {} Bit.</translation>
    </message>
    <message>
        <source>The key &apos;{}&apos; means nothing here. Nearest: {}.</source>
        <translation>Der Schlüssel &apos;{}&apos; hat hier keine Bedeutung. Am ähnlichsten: {}.</translation>
    </message>
    <message>
        <source>A bias is int32 with its input&apos;s scale times its weight&apos;s, so these entries are not used</source>
        <translation>Ein Bias ist int32 mit dem Produkt der Skalierungen von Eingang und Gewicht, daher werden diese Einträge nicht verwendet</translation>
    </message>
    <message>
        <source>A BatchNorm is folded into these weights, so they keep their type and get new scales</source>
        <translation>In diese Gewichte ist eine BatchNorm eingerechnet, daher behalten sie ihren Typ und erhalten neue Skalierungen</translation>
    </message>
    <message>
        <source>Where readers convert these, the range is the tensor&apos;s own</source>
        <translation>Wo lesende Knoten diese Tensoren konvertieren, gilt der Wertebereich des Tensors selbst</translation>
    </message>
    <message>
        <source> &apos;check --fix&apos; repairs it.</source>
        <translation> &apos;check --fix&apos; repariert sie.</translation>
    </message>
    <message>
        <source>it cannot be imported as it is.{}
  {}</source>
        <translation>die Datei lässt sich so nicht importieren.{}
  {}</translation>
    </message>
    <message>
        <source>Repaired {} that the other tool would ignore or misread. {}</source>
        <translation>Repariert wurde, was das andere Werkzeug ignorieren oder falsch lesen würde: {}. {}</translation>
    </message>
    <message>
        <source>Intel Neural Compressor 2</source>
        <translation>Intel Neural Compressor 2</translation>
    </message>
    <message>
        <source>NNCF</source>
        <translation>NNCF</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a type such as QInt8, QUInt16 or QInt4</source>
        <translation>&apos;{}&apos; ist kein Typ wie QInt8, QUInt16 oder QInt4</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not an integer type. To keep a node in float, list it in nodes_to_exclude</source>
        <translation>&apos;{}&apos; ist kein Integer-Typ. Um einen Knoten in Float zu belassen, führen Sie ihn in nodes_to_exclude auf</translation>
    </message>
    <message>
        <source>Some nodes have no name of their own</source>
        <translation>Einige Knoten haben keinen eigenen Namen</translation>
    </message>
    <message>
        <source>The quantizer needs opset 13 and no local functions</source>
        <translation>Der Quantisierer braucht Opset 13 und verträgt keine lokalen Funktionen</translation>
    </message>
    <message>
        <source>The format has neither float16 nor dynamic kernels, so it leaves these in float32</source>
        <translation>Das Format kennt weder float16 noch dynamische Kernels und belässt daher diese Knoten in float32</translation>
    </message>
    <message>
        <source>The quantizer gives the results of these their input&apos;s scale</source>
        <translation>Der Quantisierer gibt den Ergebnissen dieser Knoten die Skalierung ihres Eingangs</translation>
    </message>
    <message>
        <source>The quantizer writes no guards, so between a DQ and a Q the runtime fuses these excluded nodes again</source>
        <translation>Der Quantisierer schreibt keine Schutzknoten, daher fusioniert die Runtime diese ausgeschlossenen Knoten zwischen DQ und Q doch wieder</translation>
    </message>
    <message>
        <source>it differs from the first entry</source>
        <translation>weicht vom ersten Eintrag ab</translation>
    </message>
    <message>
        <source>ONNX Runtime</source>
        <translation>ONNX Runtime</translation>
    </message>
    <message>
        <source>These ranges come from RANDOM data. Use real samples before you ship.</source>
        <translation>Diese Wertebereiche stammen aus ZUFALLSDATEN. Verwenden Sie vor der Auslieferung echte Samples.</translation>
    </message>
    <message>
        <source>The form and external data have no effect here: the other tool writes the model.</source>
        <translation>Form und externe Daten haben hier keine Wirkung: Das andere Werkzeug schreibt das Modell.</translation>
    </message>
    <message>
        <source>A file of precisions only lacks the ranges and scales of the recipe&apos;s overrides.</source>
        <translation>Einer Datei nur mit Präzisionen fehlen die Wertebereiche und Skalierungen aus den Overrides des Rezepts.</translation>
    </message>
    <message>
        <source>The other tool calibrates a file of precisions only, so {} calibration has no effect.</source>
        <translation>Bei einer Datei nur mit Präzisionen kalibriert das andere Werkzeug, daher hat die Kalibrierung mit {} keine Wirkung.</translation>
    </message>
    <message>
        <source>A file of precisions only has no ranges, so it lacks the recipe&apos;s {}.</source>
        <translation>Eine Datei nur mit Präzisionen hat keine Wertebereiche, daher fehlt ihr aus dem Rezept: {}.</translation>
    </message>
    <message numerus="yes">
        <source>{} activations</source>
        <translation>
            <numerusform>{} Aktivierung</numerusform>
            <numerusform>{} Aktivierungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{} parameters</source>
        <translation>
            <numerusform>{} Parameter</numerusform>
            <numerusform>{} Parameter</numerusform>
        </translation>
    </message>
    <message>
        <source> and </source>
        <translation> und </translation>
    </message>
    <message>
        <source>with full encodings</source>
        <translation>mit vollständigen Encodings</translation>
    </message>
    <message>
        <source>precisions only</source>
        <translation>nur Präzisionen</translation>
    </message>
    <message>
        <source>There is no format named &apos;{}&apos;. Use {}</source>
        <translation>Es gibt kein Format namens &apos;{}&apos;. Verwenden Sie {}</translation>
    </message>
    <message>
        <source>Override files describe static quantization, not {} mode</source>
        <translation>Override-Dateien beschreiben statische Quantisierung, nicht den Modus {}</translation>
    </message>
    <message>
        <source>The format {} holds nothing but ranges, so it needs samples to calibrate on</source>
        <translation>Das Format {} enthält nur Wertebereiche und braucht daher Samples zum Kalibrieren</translation>
    </message>
    <message>
        <source>it has no Q/DQ on any tensor of the float model</source>
        <translation>es hat an keinem Tensor des Float-Modells Q/DQ</translation>
    </message>
    <message>
        <source>the node &apos;{}&apos; dequantizes what no Q with a constant scale made. Only Q/DQ models give their encodings</source>
        <translation>der Knoten &apos;{}&apos; dequantisiert etwas, das von keinem Q mit konstanter Skalierung stammt. Nur Q/DQ-Modelle liefern ihre Encodings</translation>
    </message>
    <message>
        <source>The file has no range for {}, so the converter has to calibrate that.</source>
        <translation>Die Datei hat keinen Wertebereich für {}, daher muss der Konverter dort kalibrieren.</translation>
    </message>
    <message>
        <source>It needs both &apos;{}&apos; and &apos;{}&apos;, or neither.</source>
        <translation>Er braucht sowohl &apos;{}&apos; als auch &apos;{}&apos; oder keines von beiden.</translation>
    </message>
    <message>
        <source>Its range is {:.6g} to {:.6g}, but its scale and offset give {:.6g} to {:.6g}. By Qualcomm&apos;s manual the range wins.</source>
        <translation>Sein Wertebereich ist {:.6g} bis {:.6g}, aber Skalierung und Offset ergeben {:.6g} bis {:.6g}. Laut Qualcomms Handbuch gilt der Wertebereich.</translation>
    </message>
    <message>
        <source>these encodings are keyed by PyTorch&apos;s modules. Use the file for the ONNX model, whose name lacks &apos;_torch&apos;</source>
        <translation>diese Encodings haben PyTorch-Module als Schlüssel. Verwenden Sie die Datei für das ONNX-Modell, deren Name kein &apos;_torch&apos; enthält</translation>
    </message>
    <message>
        <source>Its encoding has to stand in a list.</source>
        <translation>Sein Encoding muss in einer Liste stehen.</translation>
    </message>
    <message>
        <source>the list is empty</source>
        <translation>die Liste ist leer</translation>
    </message>
    <message>
        <source>expected int or float</source>
        <translation>int oder float erwartet</translation>
    </message>
    <message>
        <source>Its channels differ in bitwidth.</source>
        <translation>Seine Kanäle unterscheiden sich in der Bitbreite.</translation>
    </message>
    <message>
        <source>Qualcomm SNPE, QNN and QAIRT (0.6.1)</source>
        <translation>Qualcomm SNPE, QNN und QAIRT (0.6.1)</translation>
    </message>
    <message>
        <source>The format cannot name an axis, so it lacks the scales of {}.</source>
        <translation>Das Format kann keine Achse angeben, daher fehlen die Skalierungen von {}.</translation>
    </message>
    <message>
        <source>The format has no sign: a symmetric entry is read as signed and any other as unsigned. {} keep their values, but not their type.</source>
        <translation>Das Format kennt kein Vorzeichen: Ein symmetrischer Eintrag gilt als vorzeichenbehaftet, jeder andere als vorzeichenlos. Bei {} bleiben die Werte erhalten, der Typ aber nicht.</translation>
    </message>
    <message>
        <source>Qualcomm&apos;s tools take a scale per channel only if it is symmetric, which {} is not.</source>
        <translation>Qualcomms Werkzeuge akzeptieren eine Skalierung pro Kanal nur, wenn sie symmetrisch ist; für {} gilt das nicht.</translation>
    </message>
    <message>
        <source>Qualcomm&apos;s input lists cannot hold a path with spaces, such as {}</source>
        <translation>Qualcomms Eingabelisten können keinen Pfad mit Leerzeichen enthalten, wie {}</translation>
    </message>
    <message>
        <source>Writing samples</source>
        <translation>Samples schreiben</translation>
    </message>
    <message>
        <source>The format cannot limit int8 weights, so Quark&apos;s can saturate on x86 CPUs without VNNI. uint8 weights cannot.</source>
        <translation>Das Format kann int8-Gewichte nicht begrenzen, daher können die von Quark auf x86-CPUs ohne VNNI sättigen. uint8-Gewichte können das nicht.</translation>
    </message>
    <message>
        <source>expected a config and a list of names</source>
        <translation>Konfiguration und Namensliste erwartet</translation>
    </message>
    <message>
        <source>Quark drops a subgraph that comes from JSON. List its nodes instead</source>
        <translation>Quark verwirft einen Subgraphen, der aus JSON stammt. Führen Sie stattdessen seine Knoten auf</translation>
    </message>
    <message>
        <source>AMD Quark</source>
        <translation>AMD Quark</translation>
    </message>
    <message>
        <source>The format cannot name the tensors inside If, Loop and Scan, so the file lacks them.</source>
        <translation>Das Format kann die Tensoren in If, Loop und Scan nicht benennen, daher fehlen sie in der Datei.</translation>
    </message>
    <message>
        <source>Repairs changed some weights</source>
        <translation>Reparaturen haben einige Gewichte geändert</translation>
    </message>
    <message>
        <source>Tidying changed some weights, or made initializers of them</source>
        <translation>Die Bereinigung hat einige Gewichte geändert oder zu Initializern gemacht</translation>
    </message>
    <message>
        <source>The format has no blocks, so it gives only the type of {}.</source>
        <translation>Das Format kennt keine Blöcke und gibt daher nur den Typ von {} an.</translation>
    </message>
    <message>
        <source>trtexec cannot name the layer {}, so its mark is lost.</source>
        <translation>trtexec kann die Schicht {} nicht benennen, daher geht ihre Markierung verloren.</translation>
    </message>
    <message>
        <source>The cache cannot hold a name with a line break, so it lacks {}.</source>
        <translation>Der Cache kann keinen Namen mit Zeilenumbruch enthalten, daher fehlt darin: {}.</translation>
    </message>
    <message>
        <source>The cache holds one symmetric range for each activation, so it lacks the zero points that the plan for {} has.</source>
        <translation>Der Cache enthält einen symmetrischen Wertebereich pro Aktivierung, daher fehlen ihm die Nullpunkte des Plans für {}.</translation>
    </message>
    <message>
        <source>line {}, column {}: expected a tensor&apos;s name, a colon and eight hex digits</source>
        <translation>Zeile {}, Spalte {}: Tensorname, Doppelpunkt und acht Hexadezimalziffern erwartet</translation>
    </message>
    <message>
        <source>TensorRT calibration cache</source>
        <translation>TensorRT-Kalibriercache</translation>
    </message>
    <message>
        <source>{}, so these entries fit {}, not the original model. Give that file to the other tool.</source>
        <translation>{}, daher passen diese Einträge zu {}, nicht zum Originalmodell. Geben Sie dem anderen Werkzeug diese Datei.</translation>
    </message>
    <message>
        <source>That model holds tied weights once for each name, since the other tool takes encodings for stored tensors only.</source>
        <translation>Dieses Modell enthält geteilte Gewichte einmal pro Name, da das andere Werkzeug Encodings nur für gespeicherte Tensoren annimmt.</translation>
    </message>
    <message>
        <source>{} calls a local function, whose nodes the other tool may name differently.</source>
        <translation>{} ruft eine lokale Funktion auf, deren Knoten das andere Werkzeug womöglich anders benennt.</translation>
    </message>
    <message>
        <source>The format has no {} for single nodes, so it leaves these in float32: {}.</source>
        <translation>Das Format kennt kein {} für einzelne Knoten und belässt daher diese in float32: {}.</translation>
    </message>
    <message numerus="yes">
        <source>{} overrides</source>
        <translation>
            <numerusform>{} Override</numerusform>
            <numerusform>{} Overrides</numerusform>
        </translation>
    </message>
    <message>
        <source>The format names nodes, so it lacks the recipe&apos;s {}.</source>
        <translation>Das Format benennt Knoten, daher fehlt ihm aus dem Rezept: {}.</translation>
    </message>
    <message>
        <source>The format does not hold the recipe&apos;s types and scales. Set those in the other tool.</source>
        <translation>Das Format enthält die Typen und Skalierungen des Rezepts nicht. Stellen Sie diese im anderen Werkzeug ein.</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not an ONNX type name such as uint8 or int16</source>
        <translation>&apos;{}&apos; ist kein ONNX-Typname wie uint8 oder int16</translation>
    </message>
    <message>
        <source>scalar</source>
        <translation>Skalar</translation>
    </message>
    <message>
        <source>the graph has a cycle through the node &apos;{}&apos;</source>
        <translation>der Graph hat einen Zyklus durch den Knoten &apos;{}&apos;</translation>
    </message>
    <message>
        <source>the shape {} is impossible</source>
        <translation>die Form {} ist unmöglich</translation>
    </message>
    <message>
        <source>{} {} needs {} bytes, but there are {}</source>
        <translation>{} {} braucht {} Bytes, vorhanden sind aber {}</translation>
    </message>
    <message>
        <source>values of type {} cannot be made</source>
        <translation>Werte vom Typ {} lassen sich nicht erzeugen</translation>
    </message>
    <message>
        <source>values of type {} cannot be read</source>
        <translation>Werte vom Typ {} lassen sich nicht lesen</translation>
    </message>
    <message>
        <source>A graph with a cycle cannot be laid out</source>
        <translation>Ein Graph mit einem Zyklus lässt sich nicht anordnen</translation>
    </message>
    <message>
        <source>the file is larger than 2 GB, which no ONNX file can be</source>
        <translation>die Datei ist größer als 2 GB, was bei einer ONNX-Datei nicht sein kann</translation>
    </message>
    <message>
        <source>this is a Git LFS pointer, not the model itself. Run &apos;git lfs pull&apos; to fetch it</source>
        <translation>dies ist ein Git-LFS-Zeiger, nicht das Modell selbst. Holen Sie es mit &apos;git lfs pull&apos;</translation>
    </message>
    <message>
        <source>this is not an ONNX model, or the file is cut short</source>
        <translation>dies ist kein ONNX-Modell, oder die Datei ist unvollständig</translation>
    </message>
    <message>
        <source>this is not an ONNX tensor, or the file is cut short</source>
        <translation>dies ist kein ONNX-Tensor, oder die Datei ist unvollständig</translation>
    </message>
    <message>
        <source>the model takes {}, which does not fit into one message</source>
        <translation>das Modell belegt {} und passt damit nicht in eine einzelne Protobuf-Nachricht</translation>
    </message>
    <message>
        <source>the model cannot be converted from opset {} to {}: {}</source>
        <translation>das Modell lässt sich nicht von Opset {} nach {} konvertieren: {}</translation>
    </message>
    <message>
        <source>the model&apos;s header cannot be read back</source>
        <translation>der Header des Modells lässt sich nicht wieder einlesen</translation>
    </message>
    <message>
        <source>ONNX&apos;s checker refuses the model: {}</source>
        <translation>der ONNX-Checker lehnt das Modell ab: {}</translation>
    </message>
    <message>
        <source>the function &apos;{}&apos; is defined twice</source>
        <translation>die Funktion &apos;{}&apos; ist doppelt definiert</translation>
    </message>
    <message>
        <source>with its functions inlined, it would have over {} nodes</source>
        <translation>mit eingebetteten Funktionen hätte es über {} Knoten</translation>
    </message>
    <message>
        <source>the function &apos;{}&apos; calls itself</source>
        <translation>die Funktion &apos;{}&apos; ruft sich selbst auf</translation>
    </message>
    <message>
        <source>its functions are nested more than {} levels deep</source>
        <translation>seine Funktionen sind mehr als {} Ebenen tief verschachtelt</translation>
    </message>
    <message>
        <source>its graphs are nested more than {} levels deep</source>
        <translation>seine Graphen sind mehr als {} Ebenen tief verschachtelt</translation>
    </message>
    <message>
        <source>the tensor &apos;{}&apos; is defined twice</source>
        <translation>der Tensor &apos;{}&apos; ist doppelt definiert</translation>
    </message>
    <message>
        <source>the tensor &apos;{}&apos; is used, but nothing defines it</source>
        <translation>der Tensor &apos;{}&apos; wird verwendet, aber nirgends definiert</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a valid offset or length of external data</source>
        <translation>&apos;{}&apos; ist als Offset oder Länge externer Daten ungültig</translation>
    </message>
    <message>
        <source>external data cannot be used here</source>
        <translation>externe Daten lassen sich hier nicht verwenden</translation>
    </message>
    <message>
        <source>its external data &apos;{}&apos; lies outside the model&apos;s folder</source>
        <translation>seine externen Daten &apos;{}&apos; liegen außerhalb des Modellordners</translation>
    </message>
    <message>
        <source>external data {}</source>
        <translation>externe Daten {}</translation>
    </message>
    <message>
        <source>this is a Git LFS pointer, not the data itself. Run &apos;git lfs pull&apos; to fetch it</source>
        <translation>dies ist ein Git-LFS-Zeiger, nicht die Daten selbst. Holen Sie sie mit &apos;git lfs pull&apos;</translation>
    </message>
    <message>
        <source>tensor &apos;{}&apos;</source>
        <translation>Tensor &apos;{}&apos;</translation>
    </message>
    <message>
        <source>a tensor of type {} cannot have external data</source>
        <translation>ein Tensor vom Typ {} kann keine externen Daten haben</translation>
    </message>
    <message>
        <source>a tensor of type {} cannot be written</source>
        <translation>ein Tensor vom Typ {} lässt sich nicht schreiben</translation>
    </message>
    <message>
        <source>a part of the model cannot be written back</source>
        <translation>ein Teil des Modells lässt sich nicht zurückschreiben</translation>
    </message>
    <message>
        <source>The output range of {} does its clamping.</source>
        <translation>Der Ausgangswertebereich von {} übernimmt seine Begrenzung.</translation>
    </message>
    <message>
        <source>It computes in float on rounded values: {}.</source>
        <translation>Er rechnet in Float auf gerundeten Werten: {}.</translation>
    </message>
    <message>
        <source>It runs on integers, as {}.</source>
        <translation>Er läuft in Integer, als {}.</translation>
    </message>
    <message>
        <source>It runs on {} weights, as {}, and needs no calibration.</source>
        <translation>Er läuft mit {}-Gewichten, als {}, und braucht keine Kalibrierung.</translation>
    </message>
    <message>
        <source>Its weight is stored as {}, but the target has no kernel for that and computes in float.</source>
        <translation>Sein Gewicht wird als {} gespeichert, aber die Zielplattform hat dafür keinen Kernel und rechnet in Float.</translation>
    </message>
    <message>
        <source>Its tensors are rounded to {}, but the target has no kernel for that and computes in float.</source>
        <translation>Seine Tensoren werden auf {} gerundet, aber die Zielplattform hat dafür keinen Kernel und rechnet in Float.</translation>
    </message>
    <message>
        <source>It shares its weight with an integer node, and reads the one rounded copy.</source>
        <translation>Er teilt sein Gewicht mit einem Integer-Knoten und liest die gemeinsame gerundete Kopie.</translation>
    </message>
    <message>
        <source>A copy of its input keeps the runtime from fusing it into an integer kernel.</source>
        <translation>Eine Kopie seines Eingangs hindert die Runtime daran, ihn zu einem Integer-Kernel zu fusionieren.</translation>
    </message>
    <message>
        <source>dyn{}</source>
        <translation>dyn{}</translation>
    </message>
    <message>
        <source>This is the recipe&apos;s default.</source>
        <translation>Das ist die Voreinstellung des Rezepts.</translation>
    </message>
    <message>
        <source>A rule marks it.</source>
        <translation>Eine Regel markiert ihn.</translation>
    </message>
    <message>
        <source>{} has no integer kernel for it.</source>
        <translation>{} hat keinen Integer-Kernel für ihn.</translation>
    </message>
    <message>
        <source>It comes after the last layer, where integers would cost accuracy and save no conversion.</source>
        <translation>Er folgt auf die letzte Schicht, wo Integer Genauigkeit kosten und keine Konvertierung sparen würde.</translation>
    </message>
    <message>
        <source>Its tensors are not known to be float32, so it is left as it is.</source>
        <translation>Seine Tensoren sind nicht als float32 bekannt, daher bleibt er unverändert.</translation>
    </message>
    <message>
        <source>It computes shapes, indices or parameters, which must stay exact.</source>
        <translation>Er berechnet Formen, Indizes oder Parameter, die exakt bleiben müssen.</translation>
    </message>
    <message>
        <source>Quantscope cannot give this operator another precision.</source>
        <translation>Quantscope kann diesem Operator keine andere Präzision geben.</translation>
    </message>
    <message>
        <source>The overrides of its tensors decide that.</source>
        <translation>Das bestimmen die Overrides seiner Tensoren.</translation>
    </message>
    <message>
        <source>Its dynamic kernel is slower than float.</source>
        <translation>Sein dynamischer Kernel ist langsamer als Float.</translation>
    </message>
    <message>
        <source>An automatic rule protects it.</source>
        <translation>Eine automatische Regel schützt ihn.</translation>
    </message>
    <message>
        <source>Neither a calibration sample nor an override gives it a range.</source>
        <translation>Weder ein Kalibriersample noch ein Override gibt ihm einen Wertebereich.</translation>
    </message>
    <message>
        <source>Each node in its bodies has a precision of its own.</source>
        <translation>Jeder Knoten in seinen Subgraphen hat eine eigene Präzision.</translation>
    </message>
    <message>
        <source>An integer layer needs a constant, unscaled bias with one value per channel.</source>
        <translation>Eine Integer-Schicht braucht einen konstanten, unskalierten Bias mit einem Wert pro Kanal.</translation>
    </message>
    <message>
        <source>One of its constants is too large for that precision.</source>
        <translation>Eine seiner Konstanten ist für diese Präzision zu groß.</translation>
    </message>
    <message>
        <source>The model cannot be quantized.</source>
        <translation>Das Modell lässt sich nicht quantisieren.</translation>
    </message>
    <message>
        <source>A constant takes the precision of each node that reads it.</source>
        <translation>Eine Konstante übernimmt die Präzision jedes Knotens, der sie liest.</translation>
    </message>
    <message>
        <source>It does nothing at run time, so it is removed or computed in advance.</source>
        <translation>Er tut zur Laufzeit nichts und wird daher entfernt oder vorab berechnet.</translation>
    </message>
    <message>
        <source>It carries an attention mask, beside which all scores would round to zero.</source>
        <translation>Er führt eine Attention-Maske, neben der alle Scores auf null gerundet würden.</translation>
    </message>
    <message>
        <source>It is inside a normalization, whose squares and quotients need float.</source>
        <translation>Er liegt in einer Normalisierung, deren Quadrate und Quotienten Float brauchen.</translation>
    </message>
    <message>
        <source>It handles the coordinates of a GridSample, which 8 bits would move by fractions of a pixel.</source>
        <translation>Er verarbeitet die Koordinaten eines GridSample, die sich mit 8 Bit um Bruchteile eines Pixels verschieben würden.</translation>
    </message>
    <message>
        <source>It leads to a logarithm or a divisor near zero, where rounding errors grow without bound.</source>
        <translation>Er führt zu einem Logarithmus oder einem Divisor nahe null, wo Rundungsfehler unbegrenzt wachsen.</translation>
    </message>
    <message>
        <source>It holds values of very different ranges, and the small ones would round to zero.</source>
        <translation>Er enthält Werte sehr verschiedener Größenordnung, und die kleinen würden auf null gerundet.</translation>
    </message>
    <message>
        <source>It is among the few nodes that were measured to cause most of the error.</source>
        <translation>Er gehört zu den wenigen Knoten, die laut Messung den größten Teil des Fehlers verursachen.</translation>
    </message>
    <message>
        <source>Attention masks</source>
        <translation>Attention-Masken</translation>
    </message>
    <message>
        <source>Normalizations</source>
        <translation>Normalisierungen</translation>
    </message>
    <message>
        <source>Sampling coordinates</source>
        <translation>Abtastkoordinaten</translation>
    </message>
    <message>
        <source>Log and Div near zero</source>
        <translation>Log und Div nahe null</translation>
    </message>
    <message>
        <source>Mixed ranges</source>
        <translation>Gemischte Wertebereiche</translation>
    </message>
    <message>
        <source>It is merged with {}.</source>
        <translation>Er ist mit {} zusammengeführt.</translation>
    </message>
    <message>
        <source>The automatic rule {} protects it.</source>
        <translation>Die automatische Regel {} schützt ihn.</translation>
    </message>
    <message>
        <source>{} takes inputs of one type, each with one scale</source>
        <translation>{} akzeptiert nur Eingänge desselben Typs mit je einer Skalierung</translation>
    </message>
    <message>
        <source>needs the same encoding on its input and its output</source>
        <translation>braucht an Eingang und Ausgang dasselbe Encoding</translation>
    </message>
    <message>
        <source>demands a range of its own for its output</source>
        <translation>verlangt für seinen Ausgang einen eigenen Wertebereich</translation>
    </message>
    <message>
        <source>Rule {} ({}): {}</source>
        <translation>Regel {} ({}): {}</translation>
    </message>
    <message>
        <source> in {} mode</source>
        <translation> im Modus {}</translation>
    </message>
    <message>
        <source>the target {} has no {}{}</source>
        <translation>die Zielplattform {0} hat{2} kein {1}</translation>
    </message>
    <message>
        <source>later rules override it on every node that it matches</source>
        <translation>spätere Regeln haben bei jedem Knoten Vorrang, auf den sie zutrifft</translation>
    </message>
    <message>
        <source>The target {} has no {} activations. It has {}</source>
        <translation>Die Zielplattform {} hat keine {}-Aktivierungen. Sie hat {}</translation>
    </message>
    <message>
        <source>{} activations have no effect in {} mode.</source>
        <translation>{}-Aktivierungen haben im Modus {} keine Wirkung.</translation>
    </message>
    <message>
        <source>{} mode</source>
        <translation>den Modus {}</translation>
    </message>
    <message>
        <source>The target {} has no {} weights for {}. It has {}</source>
        <translation>Die Zielplattform {} hat keine {}-Gewichte für {}. Sie hat {}</translation>
    </message>
    <message>
        <source>The calibration method</source>
        <translation>Die Kalibriermethode</translation>
    </message>
    <message>
        <source>Dropping the protections</source>
        <translation>Das Ausschalten der automatischen Regeln</translation>
    </message>
    <message>
        <source>The full range</source>
        <translation>Der volle Wertebereich</translation>
    </message>
    <message>
        <source>{} has no effect in {} mode.</source>
        <translation>{} hat im Modus {} keine Wirkung.</translation>
    </message>
    <message>
        <source>The file keeps Q/DQ around {}, for which there is no integer operator.</source>
        <translation>Die Datei behält Q/DQ um {} herum, weil es dafür keinen Integer-Operator gibt.</translation>
    </message>
    <message>
        <source>The target {} has no {} mode</source>
        <translation>Die Zielplattform {} hat keinen Modus {}</translation>
    </message>
    <message>
        <source>The target {} takes Q/DQ only, not integer operators</source>
        <translation>Die Zielplattform {} akzeptiert nur Q/DQ, keine Integer-Operatoren</translation>
    </message>
    <message>
        <source>The form qdq has no effect: {} mode writes the integer operators themselves.</source>
        <translation>Die Form qdq hat keine Wirkung: Der Modus {} schreibt die Integer-Operatoren selbst.</translation>
    </message>
    <message>
        <source>Weights cannot have both blocks and one scale per tensor</source>
        <translation>Gewichte können nicht zugleich Blöcke und eine Skalierung pro Tensor haben</translation>
    </message>
    <message>
        <source>{} cannot run {}: {}</source>
        <translation>{} kann {} nicht ausführen: {}</translation>
    </message>
    <message>
        <source>{} will compute in float on rounded values: {}.</source>
        <translation>In {} wird in Float auf gerundeten Werten gerechnet: {}.</translation>
    </message>
    <message>
        <source> It stays float; dynamic and weight-only mode quantize it too.</source>
        <translation> Dieser Teil bleibt in Float; die Modi dynamic und weight-only quantisieren auch ihn.</translation>
    </message>
    <message>
        <source>ONNX Runtime lacks {}, so nothing behind that can be calibrated or measured.{}</source>
        <translation>ONNX Runtime kennt {} nicht, daher lässt sich dahinter nichts kalibrieren oder messen.{}</translation>
    </message>
    <message>
        <source>the node &apos;{}&apos; rearranges it. Name &apos;{}&apos; instead</source>
        <translation>der Knoten &apos;{}&apos; ordnet ihn um. Geben Sie stattdessen &apos;{}&apos; an</translation>
    </message>
    <message>
        <source>tidying changed its values, so that these numbers do not fit them any more</source>
        <translation>die Bereinigung hat seine Werte geändert, sodass diese Zahlen nicht mehr dazu passen</translation>
    </message>
    <message>
        <source>weights</source>
        <translation>Gewichte</translation>
    </message>
    <message>
        <source>activations</source>
        <translation>Aktivierungen</translation>
    </message>
    <message>
        <source>the target {} has no {} {}. It has {}</source>
        <translation>die Zielplattform {} hat keine {}-{}. Sie hat {}</translation>
    </message>
    <message>
        <source>the target {} takes symmetric encodings only</source>
        <translation>die Zielplattform {} akzeptiert nur symmetrische Encodings</translation>
    </message>
    <message>
        <source>only a constant can have an axis, blocks or a reduced range</source>
        <translation>nur eine Konstante kann eine Achse, Blöcke oder einen reduzierten Wertebereich haben</translation>
    </message>
    <message>
        <source>it has no axis {}: its shape is {}</source>
        <translation>er hat keine Achse {}: Seine Form ist {}</translation>
    </message>
    <message>
        <source>a bias, and nothing else, is int32 with the input&apos;s scale times the weight&apos;s</source>
        <translation>ein Bias, und nur ein Bias, ist int32 mit dem Produkt der Skalierungen von Eingang und Gewicht</translation>
    </message>
    <message>
        <source>blocks need an axis</source>
        <translation>Blöcke brauchen eine Achse</translation>
    </message>
    <message>
        <source>it has {} numbers, but the tensor needs {}</source>
        <translation>er hat {} Zahlen, aber der Tensor braucht {}</translation>
    </message>
    <message>
        <source>{} cannot hold the zero point {}</source>
        <translation>{} kann den Nullpunkt {} nicht darstellen</translation>
    </message>
    <message>
        <source>The override of &apos;{}&apos; cannot apply: {}</source>
        <translation>Der Override von &apos;{}&apos; ist nicht anwendbar: {}</translation>
    </message>
    <message>
        <source>The override of &apos;{}&apos; has no effect, because that tensor is not quantized.</source>
        <translation>Der Override von &apos;{}&apos; hat keine Wirkung, weil dieser Tensor nicht quantisiert wird.</translation>
    </message>
    <message>
        <source>{} overrides have no effect, because their tensors are not quantized: {}.</source>
        <translation>{} Overrides haben keine Wirkung, weil ihre Tensoren nicht quantisiert werden: {}.</translation>
    </message>
    <message>
        <source>that is a node, not a tensor. Its result is &apos;{}&apos;</source>
        <translation>das ist ein Knoten, kein Tensor. Sein Ergebnis ist &apos;{}&apos;</translation>
    </message>
    <message>
        <source>another override reaches &apos;{}&apos; too</source>
        <translation>ein anderer Override betrifft &apos;{}&apos; ebenfalls</translation>
    </message>
    <message>
        <source>The range of &apos;{}&apos; has no effect, because that tensor is not quantized.</source>
        <translation>Der Wertebereich von &apos;{}&apos; hat keine Wirkung, weil dieser Tensor nicht quantisiert wird.</translation>
    </message>
    <message>
        <source>a weight or bias takes its range from its values</source>
        <translation>bei einem Gewicht oder Bias ergibt sich der Wertebereich aus den Werten</translation>
    </message>
    <message>
        <source>it shares its range with &apos;{}&apos;, which has one set too</source>
        <translation>der Tensor teilt seinen Wertebereich mit &apos;{}&apos;, wofür ebenfalls einer festgelegt ist</translation>
    </message>
    <message>
        <source>an override sets it too</source>
        <translation>ein Override legt ihn ebenfalls fest</translation>
    </message>
    <message>
        <source>the kernel that computes it demands a range of its own</source>
        <translation>der Kernel, der den Tensor berechnet, verlangt einen eigenen Wertebereich</translation>
    </message>
    <message>
        <source>The range of &apos;{}&apos; becomes {} to {}: it must hold zero, and stay within the Relu or Clip that it replaces.</source>
        <translation>Der Wertebereich von &apos;{}&apos; wird zu {} bis {}: Er muss null enthalten und innerhalb des Relu oder Clip bleiben, das er ersetzt.</translation>
    </message>
    <message>
        <source>The range of &apos;{}&apos; cannot be set: {}</source>
        <translation>Der Wertebereich von &apos;{}&apos; lässt sich nicht festlegen: {}</translation>
    </message>
    <message>
        <source>{} takes {} weights, not {}</source>
        <translation>{} akzeptiert Gewichte in {}, nicht in {}</translation>
    </message>
    <message>
        <source>with int8 activations, {} takes signed weights only</source>
        <translation>mit int8-Aktivierungen akzeptiert {} nur Gewichte mit Vorzeichen</translation>
    </message>
    <message>
        <source>{} takes weights alone only in blocks</source>
        <translation>{} akzeptiert reine Gewichtsquantisierung nur in Blöcken</translation>
    </message>
    <message>
        <source>{} takes a 4-bit table only if it is symmetric</source>
        <translation>{} akzeptiert eine 4-Bit-Tabelle nur, wenn sie symmetrisch ist</translation>
    </message>
    <message>
        <source>{} takes no blocks</source>
        <translation>{} akzeptiert keine Blöcke</translation>
    </message>
    <message>
        <source>{} takes blocks of {}, not {}</source>
        <translation>{} akzeptiert Blöcke der Größe {}, nicht {}</translation>
    </message>
    <message>
        <source>{} takes one scale for this weight</source>
        <translation>{} akzeptiert für dieses Gewicht nur eine Skalierung</translation>
    </message>
    <message>
        <source>{} takes scales along axis {} of its weight, not {}</source>
        <translation>{} akzeptiert Skalierungen entlang Achse {} seines Gewichts, nicht {}</translation>
    </message>
    <message>
        <source>{} takes a scale per channel only if the weight is symmetric</source>
        <translation>{} akzeptiert eine Skalierung pro Kanal nur, wenn das Gewicht symmetrisch ist</translation>
    </message>
    <message>
        <source>expected two node names</source>
        <translation>zwei Knotennamen erwartet</translation>
    </message>
    <message>
        <source>a rule needs exactly one of {}</source>
        <translation>eine Regel braucht genau eines von {}</translation>
    </message>
    <message>
        <source>it cannot be negative</source>
        <translation>der Wert darf nicht negativ sein</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a lowest and a highest value, such as -1,1</source>
        <translation>&apos;{}&apos; ist kein Paar aus kleinstem und größtem Wert wie -1,1</translation>
    </message>
    <message>
        <source>&apos;{}&apos; lacks a range, as in &apos;{}=-1,1&apos;</source>
        <translation>bei &apos;{}&apos; fehlt ein Wertebereich, wie in &apos;{}=-1,1&apos;</translation>
    </message>
    <message>
        <source>expected a number from 50 to 100</source>
        <translation>Zahl von 50 bis 100 erwartet</translation>
    </message>
    <message>
        <source>&apos;{}&apos; matches no node. It is a tensor of the node &apos;{}&apos;</source>
        <translation>&apos;{}&apos; trifft auf keinen Knoten zu. Es ist ein Tensor des Knotens &apos;{}&apos;</translation>
    </message>
    <message>
        <source>&apos;{}&apos; matches no node. Nearest: {}</source>
        <translation>&apos;{}&apos; trifft auf keinen Knoten zu. Am ähnlichsten: {}</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a valid regular expression: {}</source>
        <translation>&apos;{}&apos; ist kein gültiger regulärer Ausdruck: {}</translation>
    </message>
    <message>
        <source>&apos;{}&apos; matches no node, because case matters. Nearest: {}</source>
        <translation>&apos;{}&apos; trifft auf keinen Knoten zu, weil Groß- und Kleinschreibung zählt. Am ähnlichsten: {}</translation>
    </message>
    <message>
        <source>&apos;{}&apos; matches no node&apos;s name. For the operator type, write op:{}</source>
        <translation>&apos;{}&apos; trifft auf keinen Knotennamen zu. Für den Operatortyp schreiben Sie op:{}</translation>
    </message>
    <message>
        <source>the operator &apos;{}&apos; matches no node. Nearest: {}</source>
        <translation>der Operator &apos;{}&apos; trifft auf keinen Knoten zu. Am ähnlichsten: {}</translation>
    </message>
    <message>
        <source>no path leads from &apos;{}&apos; to &apos;{}&apos;, so no node is between them</source>
        <translation>kein Pfad führt von &apos;{}&apos; nach &apos;{}&apos;, daher liegt kein Knoten dazwischen</translation>
    </message>
    <message>
        <source>&apos;{}&apos; has an empty name or pattern</source>
        <translation>&apos;{}&apos; enthält einen leeren Namen oder ein leeres Muster</translation>
    </message>
    <message>
        <source>&apos;{}&apos; needs two node names, as in between:FIRST..LAST</source>
        <translation>&apos;{}&apos; braucht zwei Knotennamen, wie in between:FIRST..LAST</translation>
    </message>
    <message>
        <source>each scale needs a zero point, and the reverse</source>
        <translation>jede Skalierung braucht einen Nullpunkt und umgekehrt</translation>
    </message>
    <message>
        <source>a scale and zero point leave no room for a range, symmetry or reduce_range</source>
        <translation>Skalierung und Nullpunkt schließen Wertebereich, Symmetrie und reduce_range aus</translation>
    </message>
    <message>
        <source>a scale must be a positive float32</source>
        <translation>eine Skalierung muss ein positiver float32-Wert sein</translation>
    </message>
    <message>
        <source>a zero point must be a whole number</source>
        <translation>ein Nullpunkt muss eine ganze Zahl sein</translation>
    </message>
    <message>
        <source>there are {} minima, but {} maxima</source>
        <translation>es gibt {} Minima, aber {} Maxima</translation>
    </message>
    <message>
        <source>a minimum lies above its maximum</source>
        <translation>ein Minimum liegt über seinem Maximum</translation>
    </message>
    <message>
        <source>it sets nothing</source>
        <translation>es wird nichts festgelegt</translation>
    </message>
    <message>
        <source>{} is not a type to quantize to. To keep a node in float, mark it</source>
        <translation>{} ist kein Typ, auf den quantisiert wird. Um einen Knoten in Float zu belassen, markieren Sie ihn</translation>
    </message>
    <message>
        <source>one scale for the tensor leaves no room for an axis or blocks</source>
        <translation>eine einzige Skalierung für den Tensor schließt Achse und Blöcke aus</translation>
    </message>
    <message>
        <source>a block size must be positive</source>
        <translation>eine Blockgröße muss positiv sein</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is set twice</source>
        <translation>&apos;{}&apos; ist doppelt festgelegt</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a tensor with its settings, such as &apos;weight:type=int8,axis=0&apos;</source>
        <translation>&apos;{}&apos; ist kein Tensor mit Einstellungen wie &apos;weight:type=int8,axis=0&apos;</translation>
    </message>
    <message>
        <source>Rounding weights</source>
        <translation>Gewichte runden</translation>
    </message>
    <message>
        <source>Correcting biases</source>
        <translation>Bias-Werte korrigieren</translation>
    </message>
    <message>
        <source>Calibrating rescaled channels</source>
        <translation>Umskalierte Kanäle kalibrieren</translation>
    </message>
    <message>
        <source>Trying repairs</source>
        <translation>Reparaturen erproben</translation>
    </message>
    <message>
        <source>Keeping {} out of 8 bits</source>
        <translation>Von 8 Bit ausnehmen ({})</translation>
    </message>
    <message>
        <source>Quantization of {}</source>
        <translation>Quantisierung von {}</translation>
    </message>
    <message>
        <source>Execution</source>
        <translation>Ausführung</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>There are none.</source>
        <translation>Es gibt keine.</translation>
    </message>
    <message>
        <source>Taken care of: {}</source>
        <translation>Behoben: {}</translation>
    </message>
    <message>
        <source>SNR along the graph</source>
        <translation>SNR entlang des Graphen</translation>
    </message>
    <message>
        <source>Cumulative compares the two models at a tensor. Local is that tensor&apos;s own rounding and clipping.</source>
        <translation>Kumuliert vergleicht die beiden Modelle an einem Tensor. Lokal erfasst nur Rundung und Clipping dieses Tensors.</translation>
    </message>
    <message>
        <source>Worst tensors</source>
        <translation>Schlechteste Tensoren</translation>
    </message>
    <message>
        <source>Clipped</source>
        <translation>Geclippt</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>Sensitivität</translation>
    </message>
    <message>
        <source>The SNR of the worst output with only one node or module quantized. Low is harmful.</source>
        <translation>Das SNR des schlechtesten Ausgangs, wenn nur ein Knoten oder Modul quantisiert ist. Niedrig heißt schädlich.</translation>
    </message>
    <message>
        <source>Worst nodes</source>
        <translation>Schlechteste Knoten</translation>
    </message>
    <message>
        <source>Worst modules</source>
        <translation>Schlechteste Module</translation>
    </message>
    <message>
        <source>Worst samples</source>
        <translation>Schlechteste Samples</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Sample</translation>
    </message>
    <message>
        <source>SNR</source>
        <translation>SNR</translation>
    </message>
    <message>
        <source>Float</source>
        <translation>Float</translation>
    </message>
    <message>
        <source>Quantized</source>
        <translation>Quantisiert</translation>
    </message>
    <message>
        <source>Difference, white at {:.3g}</source>
        <translation>Differenz, weiß bei {:.3g}</translation>
    </message>
    <message>
        <source>ONNX Runtime cannot load the model: {}</source>
        <translation>ONNX Runtime kann das Modell nicht laden: {}</translation>
    </message>
    <message>
        <source>ONNX Runtime cannot start its {} provider: {}</source>
        <translation>ONNX Runtime kann den Provider {} nicht starten: {}</translation>
    </message>
    <message>
        <source>This ONNX Runtime {} has no provider &apos;{}&apos;. It has {}</source>
        <translation>Diese ONNX Runtime {} hat keinen Provider &apos;{}&apos;. Sie hat {}</translation>
    </message>
    <message>
        <source>ONNX Runtime cannot run the model: {}</source>
        <translation>ONNX Runtime kann das Modell nicht ausführen: {}</translation>
    </message>
    <message>
        <source>a .npy file holds one array, but the model has {} inputs. Use .npz files with an array for each</source>
        <translation>eine .npy-Datei enthält ein einziges Array, aber das Modell hat {} Eingänge. Verwenden Sie .npz-Dateien mit einem Array pro Eingang</translation>
    </message>
    <message>
        <source>there is no array for the input &apos;{}&apos;. The file has: {}</source>
        <translation>es gibt kein Array für den Eingang &apos;{}&apos;. Die Datei enthält: {}</translation>
    </message>
    <message>
        <source>it has {} samples for the input &apos;{}&apos;, but {} for &apos;{}&apos;</source>
        <translation>die Datei hat {} Samples für den Eingang &apos;{}&apos;, aber {} für &apos;{}&apos;</translation>
    </message>
    <message>
        <source>a set may have {} samples at most</source>
        <translation>ein Satz darf höchstens {} Samples haben</translation>
    </message>
    <message>
        <source>the file changed while it was being read</source>
        <translation>die Datei hat sich während des Lesens geändert</translation>
    </message>
    <message>
        <source>the array is cut short</source>
        <translation>das Array ist unvollständig</translation>
    </message>
    <message>
        <source>the archive cannot be unpacked: {}</source>
        <translation>das Archiv lässt sich nicht entpacken: {}</translation>
    </message>
    <message>
        <source>the archive is damaged: {}</source>
        <translation>das Archiv ist beschädigt: {}</translation>
    </message>
    <message>
        <source>the file cannot be opened</source>
        <translation>die Datei lässt sich nicht öffnen</translation>
    </message>
    <message>
        <source>this is not an .npz archive, or it is cut short</source>
        <translation>dies ist kein .npz-Archiv, oder es ist unvollständig</translation>
    </message>
    <message>
        <source>&apos;{}&apos; claims to unpack to over {} times its size, which no .npz archive does</source>
        <translation>&apos;{}&apos; soll entpackt über {}-mal so groß sein, was bei keinem .npz-Archiv vorkommt</translation>
    </message>
    <message>
        <source>The model has no input &apos;{}&apos;. It has {}</source>
        <translation>Das Modell hat keinen Eingang &apos;{}&apos;. Es hat {}</translation>
    </message>
    <message>
        <source>The input &apos;{}&apos; is {}, which cannot hold {}</source>
        <translation>Der Eingang &apos;{}&apos; ist {} und kann {} nicht darstellen</translation>
    </message>
    <message>
        <source>The model has no output &apos;{}&apos;. It has {}</source>
        <translation>Das Modell hat keinen Ausgang &apos;{}&apos;. Es hat {}</translation>
    </message>
    <message>
        <source>The output that is carried into &apos;{}&apos; is {} {}, which does not fit that input</source>
        <translation>Der nach &apos;{}&apos; rückgeführte Ausgang ist {} {} und passt nicht zu diesem Eingang</translation>
    </message>
    <message>
        <source>{}: there is no such file or folder</source>
        <translation>{}: Datei oder Ordner nicht gefunden</translation>
    </message>
    <message>
        <source>{}: cannot be listed: {}</source>
        <translation>{}: lässt sich nicht auflisten: {}</translation>
    </message>
    <message>
        <source>{}: the samples are in subfolders. Choose one: {}</source>
        <translation>{}: Die Samples liegen in Unterordnern. Wählen Sie einen: {}</translation>
    </message>
    <message>
        <source>{}: there is a folder {}, but none for the input &apos;{}&apos;</source>
        <translation>{}: Es gibt einen Ordner {}, aber keinen für den Eingang &apos;{}&apos;</translation>
    </message>
    <message>
        <source>{}: it holds both {} and {}. Keep one kind of sample in the folder</source>
        <translation>{}: enthält sowohl {} als auch {}. Belassen Sie nur eine Art von Samples im Ordner</translation>
    </message>
    <message>
        <source>{}: .raw files for {} inputs need an input list, or a folder for each input</source>
        <translation>{}: .raw-Dateien für {} Eingänge brauchen eine Eingabeliste oder einen Ordner pro Eingang</translation>
    </message>
    <message>
        <source>the input &apos;{}&apos; is {}, but the sample holds {}</source>
        <translation>der Eingang &apos;{}&apos; ist {}, aber das Sample enthält {}</translation>
    </message>
    <message>
        <source>the input &apos;{}&apos; is {}, which cannot hold {}</source>
        <translation>der Eingang &apos;{}&apos; ist {} und kann {} nicht darstellen</translation>
    </message>
    <message>
        <source>one sample would have {} values for the input &apos;{}&apos;, and the limit is {}</source>
        <translation>ein Sample hätte {} Werte für den Eingang &apos;{}&apos;, und die Grenze liegt bei {}</translation>
    </message>
    <message>
        <source>the input &apos;{}&apos; has the shape {}, but the sample has {}</source>
        <translation>der Eingang &apos;{}&apos; hat die Form {}, das Sample aber {}</translation>
    </message>
    <message>
        <source>the input &apos;{}&apos; holds NaN</source>
        <translation>der Eingang &apos;{}&apos; enthält NaN</translation>
    </message>
    <message>
        <source>it holds no labels</source>
        <translation>die Datei enthält keine Labels</translation>
    </message>
    <message numerus="yes">
        <source>{} labels</source>
        <translation>
            <numerusform>{} Label</numerusform>
            <numerusform>{} Labels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{} results</source>
        <translation>
            <numerusform>{} Ergebnis</numerusform>
            <numerusform>{} Ergebnisse</numerusform>
        </translation>
    </message>
    <message>
        <source>it has {}, but the samples give {}</source>
        <translation>die Datei hat {}, aber die Samples liefern {}</translation>
    </message>
    <message>
        <source>a sample has {}, but gives {}</source>
        <translation>ein Sample hat {}, liefert aber {}</translation>
    </message>
    <message>
        <source>it names class {}, but the model&apos;s classes run from 0 to {}</source>
        <translation>die Datei nennt die Klasse {}, aber die Klassen des Modells reichen von 0 bis {}</translation>
    </message>
    <message>
        <source>the array&apos;s header has no usable &apos;{}&apos;</source>
        <translation>der Header des Arrays hat kein brauchbares &apos;{}&apos;</translation>
    </message>
    <message>
        <source>arrays of the type &apos;{}&apos; cannot be used</source>
        <translation>Arrays vom Typ &apos;{}&apos; lassen sich nicht verwenden</translation>
    </message>
    <message>
        <source>this is not a NumPy array</source>
        <translation>dies ist kein NumPy-Array</translation>
    </message>
    <message>
        <source>the array&apos;s header is implausibly long</source>
        <translation>der Header des Arrays ist unplausibel lang</translation>
    </message>
    <message>
        <source>the array is cut short: {} {} needs more data</source>
        <translation>das Array ist unvollständig: {} {} braucht mehr Daten</translation>
    </message>
    <message>
        <source>an array in Fortran order is read whole, so it may have {} values at most</source>
        <translation>ein Array in Fortran-Reihenfolge wird am Stück gelesen und darf daher höchstens {} Werte haben</translation>
    </message>
    <message>
        <source>&apos;{}&apos; has {} numbers; give one, or one for each of three channels</source>
        <translation>&apos;{}&apos; hat {} Zahlen; geben Sie eine an oder je eine für drei Kanäle</translation>
    </message>
    <message>
        <source>the input &apos;{}&apos; is {}, which is not the shape of a picture</source>
        <translation>der Eingang &apos;{}&apos; ist {}, was nicht die Form eines Bildes ist</translation>
    </message>
    <message>
        <source>the input &apos;{}&apos; has one channel, so the mean and the deviation need one value each</source>
        <translation>der Eingang &apos;{}&apos; hat einen Kanal, daher brauchen Mittelwert und Standardabweichung je einen Wert</translation>
    </message>
    <message>
        <source>the standard deviation cannot be 0</source>
        <translation>die Standardabweichung darf nicht 0 sein</translation>
    </message>
    <message>
        <source>the input &apos;{}&apos; is {}, which cannot hold normalised pixels</source>
        <translation>der Eingang &apos;{}&apos; ist {} und kann normalisierte Pixel nicht darstellen</translation>
    </message>
    <message>
        <source>own size</source>
        <translation>Originalgröße</translation>
    </message>
    <message>
        <source>grey</source>
        <translation>grau</translation>
    </message>
    <message>
        <source>{}, {}, {}, mean {}, std {}</source>
        <translation>{}, {}, {}, Mittelwert {}, Std.-Abw. {}</translation>
    </message>
    <message>
        <source>random numbers</source>
        <translation>Zufallszahlen</translation>
    </message>
    <message>
        <source>random sample {}</source>
        <translation>Zufallssample {}</translation>
    </message>
    <message>
        <source>the input &apos;{}&apos; has no declared shape</source>
        <translation>der Eingang &apos;{}&apos; hat keine deklarierte Form</translation>
    </message>
    <message>
        <source>a .raw file has no shape, and the input &apos;{}&apos; leaves too much of it open: {}</source>
        <translation>eine .raw-Datei hat keine Form, und der Eingang &apos;{}&apos; lässt zu viel davon offen: {}</translation>
    </message>
    <message>
        <source>{} (.raw files, channels last)</source>
        <translation>{} (.raw-Dateien, Kanäle zuletzt)</translation>
    </message>
    <message>
        <source>{} (.raw files, in the model&apos;s own axis order)</source>
        <translation>{} (.raw-Dateien, in der Achsenreihenfolge des Modells)</translation>
    </message>
    <message>
        <source>there is no file {}</source>
        <translation>es gibt keine Datei {}</translation>
    </message>
    <message numerus="yes">
        <source>{} files</source>
        <translation>
            <numerusform>{} Datei</numerusform>
            <numerusform>{} Dateien</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{} inputs</source>
        <translation>
            <numerusform>{} Eingang</numerusform>
            <numerusform>{} Eingänge</numerusform>
        </translation>
    </message>
    <message>
        <source>it names {}, but the model has {}</source>
        <translation>sie nennt {}, aber das Modell hat {}</translation>
    </message>
    <message>
        <source>the model has no input &apos;{}&apos;. It has {}</source>
        <translation>das Modell hat keinen Eingang &apos;{}&apos;. Es hat {}</translation>
    </message>
    <message>
        <source>it names the input &apos;{}&apos; twice</source>
        <translation>sie nennt den Eingang &apos;{}&apos; zweimal</translation>
    </message>
    <message>
        <source>line {}</source>
        <translation>Zeile {}</translation>
    </message>
    <message>
        <source>The input &apos;{}&apos; cannot be both constant and carried</source>
        <translation>Der Eingang &apos;{}&apos; kann nicht zugleich konstant und rückgeführt sein</translation>
    </message>
    <message>
        <source>The model has no inputs for samples to fill</source>
        <translation>Das Modell hat keine Eingänge, die Samples füllen könnten</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not of the form {}</source>
        <translation>&apos;{}&apos; hat nicht die Form {}</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not one number</source>
        <translation>&apos;{}&apos; ist keine einzelne Zahl</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a shard such as 2/8</source>
        <translation>&apos;{}&apos; ist kein Shard wie 2/8</translation>
    </message>
    <message numerus="yes">
        <source>{} calibration samples</source>
        <translation>
            <numerusform>{} Kalibriersample</numerusform>
            <numerusform>{} Kalibriersamples</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{} held-back samples</source>
        <translation>
            <numerusform>{} Holdout-Sample</numerusform>
            <numerusform>{} Holdout-Samples</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{} evaluation samples</source>
        <translation>
            <numerusform>{} Evaluierungssample</numerusform>
            <numerusform>{} Evaluierungssamples</numerusform>
        </translation>
    </message>
    <message>
        <source>{} of RANDOM data, which says little about real inputs</source>
        <translation>{} aus ZUFALLSDATEN, die wenig über echte Eingaben aussagen</translation>
    </message>
    <message>
        <source>{} from {}</source>
        <translation>{} aus {}</translation>
    </message>
    <message>
        <source>{}: it holds no samples</source>
        <translation>{}: enthält keine Samples</translation>
    </message>
    <message>
        <source>there is nothing for the input &apos;{}&apos;</source>
        <translation>es gibt nichts für den Eingang &apos;{}&apos;</translation>
    </message>
    <message>
        <source>{} calibration samples cannot be split into {} shards</source>
        <translation>{} Kalibriersamples lassen sich nicht in {} Shards teilen</translation>
    </message>
    <message>
        <source>it cannot be read as sound: {}</source>
        <translation>die Datei lässt sich nicht als Audio lesen: {}</translation>
    </message>
    <message>
        <source>it is cut short</source>
        <translation>die Datei ist unvollständig</translation>
    </message>
    <message>
        <source>A hop needs a frame length</source>
        <translation>Ein Hop braucht eine Framelänge</translation>
    </message>
    <message>
        <source>whole files</source>
        <translation>ganze Dateien</translation>
    </message>
    <message>
        <source>{} values every {}</source>
        <translation>{} Werte im Abstand von {}</translation>
    </message>
    <message>
        <source>The input &apos;{}&apos; ({}) does not take a waveform. Compute its features, and save those as .npz</source>
        <translation>Der Eingang &apos;{}&apos; ({}) nimmt keine Wellenform an. Berechnen Sie die Merkmale und speichern Sie diese als .npz</translation>
    </message>
    <message>
        <source>The input &apos;{}&apos; takes frames of {}, not {}</source>
        <translation>Der Eingang &apos;{}&apos; erwartet Frames der Länge {}, nicht {}</translation>
    </message>
    <message>
        <source>two files hold the input &apos;{}&apos;</source>
        <translation>zwei Dateien enthalten den Eingang &apos;{}&apos;</translation>
    </message>
    <message>
        <source>{} has {} samples, but {} has {}</source>
        <translation>{} hat {} Samples, aber {} hat {}</translation>
    </message>
    <message>
        <source>{} (a folder for each input)</source>
        <translation>{} (ein Ordner pro Eingang)</translation>
    </message>
    <message>
        <source>{} would be paired with {}. One of the folders lacks a file</source>
        <translation>{} würde mit {} gepaart. In einem der Ordner fehlt eine Datei</translation>
    </message>
    <message>
        <source>{} cannot be used here</source>
        <translation>{} lässt sich hier nicht verwenden</translation>
    </message>
    <message>
        <source>expected only the keys {}</source>
        <translation>nur die Schlüssel {} erwartet</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not an operator that can be quantized. Nearest: {}</source>
        <translation>&apos;{}&apos; ist kein quantisierbarer Operator. Am ähnlichsten: {}</translation>
    </message>
    <message>
        <source>expected Sum or Max</source>
        <translation>Sum oder Max erwartet</translation>
    </message>
    <message>
        <source>There is no target named &apos;{}&apos;. Use {}, or the path of a target file</source>
        <translation>Es gibt keine Zielplattform namens &apos;{}&apos;. Verwenden Sie {} oder den Pfad einer Zielplattform-Datei</translation>
    </message>
    <message>
        <source>it is quantized already: the node &apos;{}&apos; is a {}. Open the float model</source>
        <translation>es ist bereits quantisiert: Der Knoten &apos;{}&apos; ist ein {}. Öffnen Sie das Float-Modell</translation>
    </message>
    <message>
        <source>Reading the model</source>
        <translation>Modell lesen</translation>
    </message>
    <message>
        <source>Tidying the model</source>
        <translation>Modell bereinigen</translation>
    </message>
    <message>
        <source>The model cannot be quantized: {}</source>
        <translation>Das Modell lässt sich nicht quantisieren: {}</translation>
    </message>
    <message numerus="yes">
        <source>{} defaults</source>
        <translation>
            <numerusform>{} Standardwert</numerusform>
            <numerusform>{} Standardwerte</numerusform>
        </translation>
    </message>
    <message>
        <source>Froze {}: weights that were also listed as inputs can no longer be overridden.</source>
        <translation>{} eingefroren: Gewichte, die auch als Eingänge aufgeführt waren, lassen sich nicht mehr überschreiben.</translation>
    </message>
    <message>
        <source>Converted from opset {} to {}.</source>
        <translation>Von Opset {} nach {} konvertiert.</translation>
    </message>
    <message>
        <source>Inlined the local functions.</source>
        <translation>Lokale Funktionen eingebettet.</translation>
    </message>
    <message>
        <source>Widened its 16-bit floats to float32. The inputs and outputs keep their types.</source>
        <translation>16-Bit-Floats auf float32 erweitert. Eingänge und Ausgänge behalten ihre Typen.</translation>
    </message>
    <message numerus="yes">
        <source>{} BatchNorms</source>
        <translation>
            <numerusform>{} BatchNorm</numerusform>
            <numerusform>{} BatchNorms</numerusform>
        </translation>
    </message>
    <message>
        <source>Folded {} into the weights.</source>
        <translation>{} in die Gewichte eingerechnet.</translation>
    </message>
    <message>
        <source>the Scan &apos;{}&apos; is of opset 8, which has no newer equivalent. Export the model with opset 9 or later</source>
        <translation>der Scan &apos;{}&apos; stammt aus Opset 8 und hat keine neuere Entsprechung. Exportieren Sie das Modell mit Opset 9 oder neuer</translation>
    </message>
    <message>
        <source>bit operations</source>
        <translation>Bitoperationen</translation>
    </message>
    <message>
        <source>latency</source>
        <translation>Latenz</translation>
    </message>
    <message>
        <source>size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Tuning needs a floor to meet, or a budget</source>
        <translation>Tuning braucht eine Untergrenze oder ein Budget</translation>
    </message>
    <message>
        <source>The latency of {} cannot be measured here. Tune for size or bit operations</source>
        <translation>Die Latenz von {} lässt sich hier nicht messen. Optimieren Sie auf Größe oder Bitoperationen</translation>
    </message>
    <message>
        <source>The model has no float results whose error could be measured</source>
        <translation>Das Modell hat keine Float-Ergebnisse, deren Fehler sich messen ließe</translation>
    </message>
    <message>
        <source>ONNX Runtime cannot run all of the model, so it has no latency. Tune for size or bit operations</source>
        <translation>ONNX Runtime kann nicht das ganze Modell ausführen, daher gibt es keine Latenz. Optimieren Sie auf Größe oder Bitoperationen</translation>
    </message>
    <message>
        <source>No output of the model holds class scores, so there is no agreement to tune for</source>
        <translation>Kein Ausgang des Modells enthält Klassen-Scores, daher gibt es keine Übereinstimmung, auf die sich optimieren ließe</translation>
    </message>
    <message>
        <source>The float model gets no sample right, so the labels cannot be its classes, numbered from 0</source>
        <translation>Das Float-Modell liegt bei keinem Sample richtig, daher können die Labels nicht seine ab 0 nummerierten Klassen sein</translation>
    </message>
    <message>
        <source>at least {:g} dB</source>
        <translation>mindestens {:g} dB</translation>
    </message>
    <message>
        <source>at least {:g}% agreement</source>
        <translation>mindestens {:g} % Übereinstimmung</translation>
    </message>
    <message>
        <source>a top-1 drop of at most {:g} points</source>
        <translation>höchstens {:g} Punkte Top-1-Verlust</translation>
    </message>
    <message>
        <source>at most {:g}× the {}</source>
        <translation>höchstens {:g}× {}</translation>
    </message>
    <message>
        <source>{:.1f}% agreement</source>
        <translation>{:.1f} % Übereinstimmung</translation>
    </message>
    <message>
        <source>a top-1 drop of {:.1f} points from {:.1f}%</source>
        <translation>{:.1f} Punkte Top-1-Verlust gegenüber {:.1f} %</translation>
    </message>
    <message>
        <source>{} at {:.3g}× the {}, with {} promoted, on {}</source>
        <translation>{} bei {:.3g}× {}, {} angehoben, auf {}</translation>
    </message>
    <message>
        <source> and {}</source>
        <translation> und {}</translation>
    </message>
    <message>
        <source>. For outputs without an SNR, it is measured at {}</source>
        <translation>. Für Ausgänge ohne SNR wird es an {} gemessen</translation>
    </message>
    <message>
        <source>The goal of {} is met: {}.</source>
        <translation>Die Vorgabe ({}) ist erreicht: {}.</translation>
    </message>
    <message>
        <source>The goal of {} cannot be met by any quantized model that tuning found. The nearest is {}.</source>
        <translation>Die Vorgabe ({}) erreicht keines der quantisierten Modelle, die das Tuning gefunden hat. Am nächsten kommt: {}.</translation>
    </message>
    <message>
        <source>Only its weight is quantized.</source>
        <translation>Nur sein Gewicht ist quantisiert.</translation>
    </message>
    <message>
        <source>Its input does not come from a DQ.</source>
        <translation>Sein Eingang kommt nicht von einem DQ.</translation>
    </message>
    <message>
        <source>The {} behind it cannot be dropped, because no Q clamps in the same way.</source>
        <translation>Das {} dahinter kann nicht entfallen, weil kein Q auf dieselbe Weise begrenzt.</translation>
    </message>
    <message>
        <source>Its result does not go to one Q alone.</source>
        <translation>Sein Ergebnis geht nicht ausschließlich an ein einziges Q.</translation>
    </message>
    <message>
        <source>Its input is {}, but its result {}.</source>
        <translation>Sein Eingang ist {}, sein Ergebnis aber {}.</translation>
    </message>
    <message>
        <source>Its input and its result differ in scale or zero point.</source>
        <translation>Sein Eingang und sein Ergebnis unterscheiden sich in Skalierung oder Nullpunkt.</translation>
    </message>
    <message>
        <source>{} has no {} kernel for it.</source>
        <translation>{} hat keinen {}-Kernel für ihn.</translation>
    </message>
    <message>
        <source>Its input &apos;{}&apos; does not come from a DQ.</source>
        <translation>Sein Eingang &apos;{}&apos; kommt nicht von einem DQ.</translation>
    </message>
    <message>
        <source>The input &apos;{}&apos; needs a fixed shape.</source>
        <translation>Der Eingang &apos;{}&apos; braucht eine feste Form.</translation>
    </message>
    <message>
        <source>It needs custom operators, and nothing behind them was run: {}.</source>
        <translation>Das Modell braucht benutzerdefinierte Operatoren, und dahinter wurde nichts ausgeführt: {}.</translation>
    </message>
    <message>
        <source>It needs an integer type, and a constant scale and zero point.</source>
        <translation>Er braucht einen Integer-Typ, und Skalierung und Nullpunkt müssen konstant sein.</translation>
    </message>
    <message>
        <source>Its scale is not a positive number.</source>
        <translation>Seine Skalierung ist keine positive Zahl.</translation>
    </message>
    <message>
        <source>constants</source>
        <translation>Konstanten</translation>
    </message>
    <message>
        <source>It is {}, but {} must be one of {}.</source>
        <translation>Er ist {}, aber {} müssen einen dieser Typen haben: {}.</translation>
    </message>
    <message>
        <source>Its zero point must be 0.</source>
        <translation>Sein Nullpunkt muss 0 sein.</translation>
    </message>
    <message>
        <source>An activation must have one scale.</source>
        <translation>Eine Aktivierung muss genau eine Skalierung haben.</translation>
    </message>
    <message>
        <source>It stands between a DQ and a Q, but cannot run in integers. {}</source>
        <translation>Er steht zwischen einem DQ und einem Q, kann aber nicht in Integer laufen. {}</translation>
    </message>
    <message>
        <source>Its result must have the scale {} and the zero point {}.</source>
        <translation>Sein Ergebnis muss die Skalierung {} und den Nullpunkt {} haben.</translation>
    </message>
    <message>
        <source>Its computed second input must be {}.</source>
        <translation>Sein berechneter zweiter Eingang muss {} sein.</translation>
    </message>
    <message>
        <source>Its weight is {}, but must be one of {}.</source>
        <translation>Sein Gewicht ist {}, muss aber einen dieser Typen haben: {}.</translation>
    </message>
    <message>
        <source>{} takes no blocks of {}.</source>
        <translation>{} akzeptiert keine Blöcke der Größe {}.</translation>
    </message>
    <message>
        <source>Its weight must have one scale.</source>
        <translation>Sein Gewicht muss genau eine Skalierung haben.</translation>
    </message>
    <message>
        <source>Its weight&apos;s scales run along axis {}, but the kernel reads them along axis {}.</source>
        <translation>Die Skalierungen seines Gewichts verlaufen entlang Achse {}, aber der Kernel liest sie entlang Achse {}.</translation>
    </message>
    <message>
        <source>A weight with a scale per channel must be symmetric.</source>
        <translation>Ein Gewicht mit einer Skalierung pro Kanal muss symmetrisch sein.</translation>
    </message>
    <message>
        <source>Its bias must be int32 with the zero point 0 and the input&apos;s scale times the weight&apos;s.</source>
        <translation>Sein Bias muss int32 sein, mit dem Nullpunkt 0 und dem Produkt der Skalierungen von Eingang und Gewicht.</translation>
    </message>
    <message>
        <source>without {}</source>
        <translation>ohne {}</translation>
    </message>
    <message>
        <source>{} instead of {}</source>
        <translation>{} statt {}</translation>
    </message>
    <message>
        <source>Estimating</source>
        <translation>Schätzen</translation>
    </message>
    <message>
        <source>A tool and an input list would have no effect, because {} is not a format for Qualcomm&apos;s tools</source>
        <translation>Werkzeug und Eingabeliste hätten keine Wirkung, weil {} kein Format für Qualcomms Werkzeuge ist</translation>
    </message>
    <message>
        <source>An input list needs samples</source>
        <translation>Eine Eingabeliste braucht Samples</translation>
    </message>
    <message>
        <source>Repairs can be handed over only with full encodings, from a float model and samples</source>
        <translation>Reparaturen lassen sich nur mit vollständigen Encodings übergeben, aus einem Float-Modell und Samples</translation>
    </message>
    <message>
        <source>No repair changed any weight, so there is no repaired model to write.</source>
        <translation>Keine Reparatur hat ein Gewicht geändert, daher gibt es kein repariertes Modell zu schreiben.</translation>
    </message>
    <message>
        <source>it is quantized already, so the recipe would have no effect</source>
        <translation>es ist bereits quantisiert, daher hätte das Rezept keine Wirkung</translation>
    </message>
    <message>
        <source>it is quantized by other operators than Q and DQ. Only Q/DQ models give their encodings</source>
        <translation>es ist mit anderen Operatoren als Q und DQ quantisiert. Nur Q/DQ-Modelle liefern ihre Encodings</translation>
    </message>
    <message>
        <source>The entries fit {}: the model without its Q and DQ, and with its weights as they were rounded. It is right only together with these ranges.</source>
        <translation>Die Einträge passen zu {}: dem Modell ohne Q und DQ und mit seinen gerundeten Gewichten. Es stimmt nur zusammen mit diesen Wertebereichen.</translation>
    </message>
    <message>
        <source>expected one number or three</source>
        <translation>eine Zahl oder drei erwartet</translation>
    </message>
    <message>
        <source>expected a number above 0, up to 1</source>
        <translation>Zahl über 0 und bis 1 erwartet</translation>
    </message>
    <message>
        <source>Looking in the cache</source>
        <translation>Im Cache suchen</translation>
    </message>
    <message>
        <source>Using cached statistics</source>
        <translation>Statistiken aus dem Cache verwenden</translation>
    </message>
    <message>
        <source>In integers</source>
        <translation>In Integer</translation>
    </message>
    <message>
        <source>In float</source>
        <translation>In Float</translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation>Kernels</translation>
    </message>
    <message>
        <source>predicted from the target file</source>
        <translation>vorhergesagt anhand der Zielplattform-Datei</translation>
    </message>
    <message>
        <source>as ONNX Runtime {} optimizes it</source>
        <translation>nach Optimierung durch ONNX Runtime {}</translation>
    </message>
    <message>
        <source>A dynamic range spans the whole batch, so a sample&apos;s result depends on the others in it.</source>
        <translation>Ein dynamischer Wertebereich umfasst den ganzen Batch, daher hängt das Ergebnis eines Samples von den anderen darin ab.</translation>
    </message>
    <message>
        <source>{}, {:.2f}× the float model</source>
        <translation>{}, {:.2f}× so groß wie das Float-Modell</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Bytes</translation>
    </message>
    <message>
        <source>Violation</source>
        <translation>Verstoß</translation>
    </message>
    <message>
        <source>by {} on {}</source>
        <translation>mit {} auf {}</translation>
    </message>
    <message>
        <source>Repaired</source>
        <translation>Repariert</translation>
    </message>
    <message>
        <source>Not kept</source>
        <translation>Verworfen</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Gemessen</translation>
    </message>
    <message>
        <source>nothing, since there are no samples (--data gives them)</source>
        <translation>nichts, da es keine Samples gibt (--data liefert sie)</translation>
    </message>
    <message>
        <source>on {} of the calibration samples (--eval gives unseen ones)</source>
        <translation>auf {} der Kalibriersamples (--eval liefert ungesehene)</translation>
    </message>
    <message>
        <source>on {} that calibration did not see</source>
        <translation>auf {}, nicht zur Kalibrierung verwendet</translation>
    </message>
    <message>
        <source>Output SNR</source>
        <translation>Ausgangs-SNR</translation>
    </message>
    <message>
        <source>{}: {} simulated, {} on ONNX Runtime&apos;s CPU kernels</source>
        <translation>{}: {} simuliert, {} mit den CPU-Kernels von ONNX Runtime</translation>
    </message>
    <message>
        <source>{}: {} deployed, {} simulated</source>
        <translation>{}: {} real, {} simuliert</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>Worst</source>
        <translation>Schlechteste</translation>
    </message>
    <message>
        <source>, too little for this repair</source>
        <translation>, zu wenig für diese Reparatur</translation>
    </message>
    <message>
        <source>{}: {:+.1f} dB on calibration samples{}</source>
        <translation>{}: {:+.1f} dB auf Kalibriersamples{}</translation>
    </message>
    <message>
        <source>top-1 agreement</source>
        <translation>Top-1-Übereinstimmung</translation>
    </message>
    <message>
        <source>KL {:.2g}</source>
        <translation>KL {:.2g}</translation>
    </message>
    <message>
        <source>{}: {} in {}</source>
        <translation>{}: {} in {}</translation>
    </message>
    <message>
        <source>{}: {}, switched off</source>
        <translation>{}: {}, ausgeschaltet</translation>
    </message>
    <message>
        <source>; {:.3g}% of its results are wrong</source>
        <translation>; {:.3g} % der Ergebnisse sind falsch</translation>
    </message>
    <message>
        <source>{} of {} pairs of weights can saturate{}</source>
        <translation>Sättigung bei {} von {} Gewichtspaaren möglich{}</translation>
    </message>
    <message>
        <source>Quantizing</source>
        <translation>Quantisieren</translation>
    </message>
    <message>
        <source>This needs the calibration samples besides their statistics. Give --data PATH</source>
        <translation>Dafür sind neben den Statistiken auch die Kalibriersamples nötig. Geben Sie --data PATH an</translation>
    </message>
    <message>
        <source>The effort {} tries repairs on some calibration samples. Give --data PATH besides the statistics, or use --effort fast</source>
        <translation>Der Aufwand {} erprobt Reparaturen auf einigen Kalibriersamples. Geben Sie neben den Statistiken --data PATH an oder verwenden Sie --effort fast</translation>
    </message>
    <message>
        <source>{} calibration samples were asked for, but there are only {}.</source>
        <translation>{} Kalibriersamples wurden verlangt, es gibt aber nur {}.</translation>
    </message>
    <message>
        <source>This recipe needs no calibration, so the statistics have no effect.</source>
        <translation>Dieses Rezept braucht keine Kalibrierung, daher haben die Statistiken keine Wirkung.</translation>
    </message>
    <message>
        <source>The mean or the deviation looks meant for pixels from 0 to 1. Here they run to 255, so multiply both by 255.</source>
        <translation>Mittelwert oder Standardabweichung scheinen für Pixel von 0 bis 1 gedacht. Hier reichen sie bis 255; multiplizieren Sie daher beide mit 255.</translation>
    </message>
    <message>
        <source>{} evaluation samples were asked for, but there are only {}.</source>
        <translation>{} Evaluierungssamples wurden verlangt, es gibt aber nur {}.</translation>
    </message>
    <message>
        <source>Static quantization needs samples to calibrate on</source>
        <translation>Statische Quantisierung braucht Samples zum Kalibrieren</translation>
    </message>
    <message>
        <source>The effort best fits weights to samples, and there are none</source>
        <translation>Der Aufwand best passt Gewichte an Samples an, es gibt aber keine</translation>
    </message>
    <message>
        <source>the picture cannot be decoded: {}</source>
        <translation>das Bild lässt sich nicht dekodieren: {}</translation>
    </message>
    <message>
        <source>Preparing the view</source>
        <translation>Ansicht vorbereiten</translation>
    </message>
    <message>
        <source>Give both the width and the height</source>
        <translation>Geben Sie Breite und Höhe an</translation>
    </message>
    <message>
        <source>{} is a recipe, not a project. Open a model first, then load the recipe</source>
        <translation>{} ist ein Rezept, kein Projekt. Öffnen Sie zuerst ein Modell und laden Sie dann das Rezept</translation>
    </message>
    <message>
        <source>Top-1 agrees with the float model this often</source>
        <translation>Top-1 stimmt so oft mit dem Float-Modell überein</translation>
    </message>
    <message>
        <source>No calibration sample reached {}. Left in float: {}.</source>
        <translation>Kein Kalibrierungs-Sample erreichte {}. In Float belassen: {}.</translation>
    </message>
    <message>
        <source>Without samples there are no ranges for {}. Left in float: {}.</source>
        <translation>Ohne Samples gibt es keine Wertebereiche für {}. In Float belassen: {}.</translation>
    </message>
    <message>
        <source> The same goes for {}.</source>
        <translation> Ebenso betroffen: {}.</translation>
    </message>
    <message>
        <source>activations of {}</source>
        <translation>Aktivierungen in {}</translation>
    </message>
    <message>
        <source>ONNX Runtime cannot write a temporary file in {}. Its disk may be full</source>
        <translation>ONNX Runtime kann in {} keine temporäre Datei schreiben. Der Datenträger ist möglicherweise voll</translation>
    </message>
    <message>
        <source>The target does not take {}. Use Q/DQ.</source>
        <translation>Die Zielplattform unterstützt {} nicht. Verwenden Sie Q/DQ.</translation>
    </message>
    <message>
        <source>the {} &apos;{}&apos; lacks its input {}</source>
        <translation>dem {}-Knoten &apos;{}&apos; fehlt der Eingang {}</translation>
    </message>
    <message>
        <source>the {} &apos;{}&apos; lacks its output {}</source>
        <translation>dem {}-Knoten &apos;{}&apos; fehlt der Ausgang {}</translation>
    </message>
    <message>
        <source>the {} &apos;{}&apos; has more inputs or outputs than its opset allows</source>
        <translation>der {}-Knoten &apos;{}&apos; hat mehr Ein- oder Ausgänge, als sein Opset erlaubt</translation>
    </message>
    <message>
        <source>the {} &apos;{}&apos; lacks its attribute {}</source>
        <translation>dem {}-Knoten &apos;{}&apos; fehlt das Attribut {}</translation>
    </message>
    <message>
        <source>the {} &apos;{}&apos; has the wrong type in its attribute {}</source>
        <translation>der {}-Knoten &apos;{}&apos; hat im Attribut {} den falschen Typ</translation>
    </message>
    <message>
        <source>the function &apos;{}&apos; does not compute its output &apos;{}&apos;</source>
        <translation>die Funktion &apos;{}&apos; berechnet ihren Ausgang &apos;{}&apos; nicht</translation>
    </message>
    <message>
        <source>the {} &apos;{}&apos; has the impossible {} {}</source>
        <translation>der {}-Knoten &apos;{}&apos; hat für {} den unmöglichen Wert {}</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a command</source>
        <translation>&apos;{}&apos; ist kein Befehl</translation>
    </message>
    <message>
        <source>No mean or deviation was given. Unless the model was trained that way, all ranges are wrong.</source>
        <translation>Weder Mittelwert noch Standardabweichung wurden angegeben. Sofern das Modell nicht so trainiert wurde, sind alle Wertebereiche falsch.</translation>
    </message>
    <message>
        <source>Held out</source>
        <translation>Holdout</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>line {} is not valid {}. Save the file as UTF-8</source>
        <translation>Zeile {} ist kein gültiges {}. Speichern Sie die Datei als UTF-8</translation>
    </message>
    <message>
        <source>line {} holds a zero byte, as UTF-16 without a byte order mark does. Save the file as UTF-8</source>
        <translation>Zeile {} enthält ein Nullbyte, wie es bei UTF-16 ohne Byte Order Mark vorkommt. Speichern Sie die Datei als UTF-8</translation>
    </message>
    <message>
        <source>A result was not cached, so the next run will repeat the work. {}. QUANTSCOPE_CACHE names another folder.</source>
        <translation>Ein Ergebnis wurde nicht im Cache abgelegt, daher wiederholt der nächste Lauf die Arbeit. {}. Mit QUANTSCOPE_CACHE wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>The statistics are of {}, but the data options now give other samples: {}. --samples, --eval and the image options count too.</source>
        <translation>Die Statistiken beruhen auf {}, aber die Datenoptionen ergeben jetzt andere Samples: {}. Auch --samples, --eval und die Bildoptionen zählen.</translation>
    </message>
    <message>
        <source>The statistics are of {}, but the data settings now give other samples: {}.</source>
        <translation>Die Statistiken beruhen auf {}, aber die Dateneinstellungen ergeben jetzt andere Samples: {}.</translation>
    </message>
    <message>
        <source>The images reach the first layer as raw pixels from 0 to 255, which few models expect.</source>
        <translation>Die Bilder erreichen die erste Schicht als rohe Pixel von 0 bis 255, was nur wenige Modelle erwarten.</translation>
    </message>
    <message>
        <source>The samples look wrongly normalized: their values seem too {} for this model.</source>
        <translation>Die Samples wirken falsch normalisiert: Ihre Werte scheinen für dieses Modell zu {} zu sein.</translation>
    </message>
    <message>
        <source>The calibration and the evaluation samples look differently normalized.</source>
        <translation>Die Kalibrier- und die Evaluierungssamples wirken unterschiedlich normalisiert.</translation>
    </message>
    <message>
        <source> File &gt; Check Overrides repairs it.</source>
        <translation> Datei &gt; Overrides prüfen repariert das.</translation>
    </message>
    <message>
        <source> To quantize all that the NPU can, use --target qnn-htp.</source>
        <translation> Um alles zu quantisieren, was die NPU kann, verwenden Sie --target qnn-htp.</translation>
    </message>
    <message>
        <source>Adaptive rounding within each kernel</source>
        <translation>Adaptives Runden innerhalb jedes Kernels</translation>
    </message>
    <message>
        <source>Adaptive rounding</source>
        <translation>Adaptives Runden</translation>
    </message>
    <message>
        <source>the model has no convolution</source>
        <translation>das Modell keine Faltung enthält</translation>
    </message>
    <message>
        <source>Bias correction</source>
        <translation>Bias-Korrektur</translation>
    </message>
    <message>
        <source>Cautious clipping</source>
        <translation>Vorsichtiges Clipping</translation>
    </message>
    <message>
        <source>Cross-layer equalization</source>
        <translation>Cross-Layer Equalization</translation>
    </message>
    <message>
        <source>Cross-layer equalization, in {}</source>
        <translation>Cross-Layer Equalization an {}</translation>
    </message>
    <message>
        <source>Rounding weights with GPTQ, and correcting biases</source>
        <translation>Gewichte mit GPTQ runden und Bias-Werte korrigieren</translation>
    </message>
    <message>
        <source>Rounding weights with GPTQ</source>
        <translation>Gewichte mit GPTQ runden</translation>
    </message>
    <message>
        <source>GPTQ</source>
        <translation>GPTQ</translation>
    </message>
    <message>
        <source>no weight is quantized</source>
        <translation>kein Gewicht quantisiert wird</translation>
    </message>
    <message>
        <source>Range search</source>
        <translation>Suche der Wertebereiche</translation>
    </message>
    <message numerus="yes">
        <source>{} sensitive nodes</source>
        <translation>
            <numerusform>{} empfindlicher Knoten</numerusform>
            <numerusform>{} empfindliche Knoten</numerusform>
        </translation>
    </message>
    <message>
        <source>Sensitive layers</source>
        <translation>Empfindliche Schichten</translation>
    </message>
    <message>
        <source>it is for static quantization with 8-bit activations</source>
        <translation>sie für statische Quantisierung mit 8-Bit-Aktivierungen gedacht ist</translation>
    </message>
    <message>
        <source>SmoothQuant</source>
        <translation>SmoothQuant</translation>
    </message>
    <message>
        <source>SmoothQuant left out {} with more than {} input channels, because calibration keeps no statistics for so many.</source>
        <translation>SmoothQuant hat {} mit mehr als {} Eingangskanälen ausgelassen, weil die Kalibrierung für so viele keine Statistiken führt.</translation>
    </message>
    <message>
        <source>SmoothQuant, in {}</source>
        <translation>SmoothQuant an {}</translation>
    </message>
    <message>
        <source>Tight ranges</source>
        <translation>Enge Wertebereiche</translation>
    </message>
    <message>
        <source>it would undo the method {}, which was asked for too</source>
        <translation>sie die ebenfalls verlangte Methode {} aufheben würde</translation>
    </message>
    <message>
        <source>There is no method &apos;{}&apos;. The methods are {}</source>
        <translation>Es gibt keine Methode &apos;{}&apos;. Die Methoden sind {}</translation>
    </message>
    <message>
        <source>only static quantization has calibrated ranges</source>
        <translation>nur die statische Quantisierung kalibrierte Wertebereiche hat</translation>
    </message>
    <message>
        <source>The method &apos;{}&apos; is called &apos;{}&apos; in a recipe</source>
        <translation>Die Methode &apos;{}&apos; heißt in einem Rezept &apos;{}&apos;</translation>
    </message>
    <message>
        <source>The method {} was asked for but not applied, because {}.</source>
        <translation>Die Methode {} wurde verlangt, aber nicht angewendet, weil {}.</translation>
    </message>
    <message>
        <source>No repairs beyond ranges, since there is no float result to measure them on</source>
        <translation>Keine Reparaturen über Wertebereiche hinaus, da es kein Float-Ergebnis gibt, an dem sie sich messen ließen</translation>
    </message>
    <message>
        <source>GPTQ looked at fewer positions in {}, to stay within {} of input values for each.</source>
        <translation>GPTQ hat in {} weniger Positionen betrachtet, um mit je {} an Eingangswerten auszukommen.</translation>
    </message>
    <message>
        <source>Values cannot be rounded to {} without an encoding</source>
        <translation>Ohne ein Encoding lassen sich Werte nicht auf {} runden</translation>
    </message>
    <message>
        <source>Mean of squares</source>
        <translation>Mittel der Quadrate</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>Attention</translation>
    </message>
    <message>
        <source>Convolution</source>
        <translation>Faltung</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Gate</translation>
    </message>
    <message>
        <source>Residual</source>
        <translation>Residualverbindung</translation>
    </message>
    <message>
        <source>This needs samples, and there are none</source>
        <translation>Dafür werden Samples gebraucht, es gibt aber keine</translation>
    </message>
    <message>
        <source>Looking for causes</source>
        <translation>Ursachen suchen</translation>
    </message>
    <message>
        <source>{} Export with repairs (--with-repairs) to hand those over too.</source>
        <translation>{} Exportieren Sie mit Reparaturen (--with-repairs), um auch diese zu übergeben.</translation>
    </message>
    <message>
        <source>What the methods that were asked for do to ranges and weights is not in this file. That takes full encodings from samples.</source>
        <translation>Was die verlangten Methoden an Wertebereichen und Gewichten ändern, steht nicht in dieser Datei. Dafür braucht es vollständige Encodings aus Samples.</translation>
    </message>
    <message>
        <source>There is no sensitivity for {}, because their channels have other scales in this file.</source>
        <translation>Für {} gibt es keine Sensitivität, weil die Kanäle in dieser Datei anders skaliert sind.</translation>
    </message>
    <message>
        <source>Tuning left out {}, because their float results would take over {}.</source>
        <translation>Das Tuning hat {} ausgelassen, weil die Float-Ergebnisse mehr als {} belegen würden.</translation>
    </message>
    <message>
        <source>This needs calibration samples</source>
        <translation>Dafür werden Kalibriersamples gebraucht</translation>
    </message>
    <message>
        <source>The picture options would have no effect, because the samples are not images: {}</source>
        <translation>Die Bildoptionen hätten keine Wirkung, weil die Samples keine Bilder sind: {}</translation>
    </message>
    <message>
        <source>The methods that the recipe asks for need calibration samples. Give --data PATH</source>
        <translation>Die Methoden, die das Rezept verlangt, brauchen Kalibriersamples. Geben Sie --data PATH an</translation>
    </message>
    <message>
        <source>The methods that the recipe asks for need calibration samples</source>
        <translation>Die Methoden, die das Rezept verlangt, brauchen Kalibriersamples</translation>
    </message>
    <message>
        <source>The effort {} tries repairs on some calibration samples, and there are none</source>
        <translation>Der Aufwand {} erprobt Reparaturen an einigen Kalibriersamples, es gibt aber keine</translation>
    </message>
    <message>
        <source>Sensitive nodes</source>
        <translation>Empfindliche Knoten</translation>
    </message>
    <message>
        <source>the model has no block of the kind &apos;{}&apos;</source>
        <translation>das Modell hat keinen Block der Art &apos;{}&apos;</translation>
    </message>
    <message>
        <source>Held-out (or held-back) samples take no part in calibration, so they show how the model does on new data.</source>
        <translation>Holdout-Samples gehen nicht in die Kalibrierung ein und zeigen daher, wie das Modell auf neuen Daten abschneidet.</translation>
    </message>
    <message>
        <source>{} (audio at {} Hz, {})</source>
        <translation>{} (Audio mit {} Hz, {})</translation>
    </message>
    <message>
        <source>it holds no audio</source>
        <translation>die Datei enthält kein Audio</translation>
    </message>
    <message>
        <source>{} (images as {})</source>
        <translation>{} (Bilder als {})</translation>
    </message>
    <message>
        <source>the {} images from {}</source>
        <translation>{} Bilder ab {}</translation>
    </message>
    <message>
        <source>this program cannot decode images</source>
        <translation>dieses Programm kann keine Bilder dekodieren</translation>
    </message>
    <message>
        <source>images fill one input, but the model has {}. Use .npz files</source>
        <translation>Bilder füllen einen Eingang, aber das Modell hat {}. Verwenden Sie .npz-Dateien</translation>
    </message>
    <message>
        <source>in that layout, the input &apos;{}&apos; has {} channels, and images have 1 or 3</source>
        <translation>in diesem Layout hat der Eingang &apos;{}&apos; {} Kanäle, Bilder haben aber 1 oder 3</translation>
    </message>
    <message numerus="yes">
        <source>{} held-out samples</source>
        <translation>
            <numerusform>{} Holdout-Sample</numerusform>
            <numerusform>{} Holdout-Samples</numerusform>
        </translation>
    </message>
    <message>
        <source>Samples to measure on (a fifth of --data is held out, up to 32)</source>
        <translation>Samples zum Messen (ein Fünftel von --data wird zurückgehalten, höchstens 32)</translation>
    </message>
    <message>
        <source>Cut audio into frames of N values (as the model or the file has it)</source>
        <translation>Audio in Frames von N Werten schneiden (wie im Modell oder in der Datei)</translation>
    </message>
    <message>
        <source>{} is also asked for with --method</source>
        <translation>{} wird zugleich mit --method verlangt</translation>
    </message>
    <message>
        <source>the method {} is named twice</source>
        <translation>die Methode {} ist zweimal genannt</translation>
    </message>
    <message>
        <source>Use this method, whatever the effort: {}. Repeatable, or a list with commas</source>
        <translation>Diese Methode bei jedem Aufwand anwenden: {}. Wiederholbar oder als Liste mit Kommas</translation>
    </message>
    <message>
        <source>Never use this method. Repeatable, or a list with commas</source>
        <translation>Diese Methode nie anwenden. Wiederholbar oder als Liste mit Kommas</translation>
    </message>
    <message>
        <source>A top-1 drop needs class scores and labels. Give a labels file, or images in class folders</source>
        <translation>Ein Top-1-Verlust braucht Klassen-Scores und Labels. Geben Sie eine Label-Datei oder Bilder in Klassenordnern an</translation>
    </message>
    <message>
        <source>nothing, since there are no samples</source>
        <translation>nichts, da es keine Samples gibt</translation>
    </message>
    <message>
        <source>on {} of the calibration samples. Choose evaluation samples to measure on unseen ones</source>
        <translation>auf {} der Kalibriersamples. Wählen Sie Evaluierungssamples, um auf ungesehenen zu messen</translation>
    </message>
    <message>
        <source>{}: as asked for</source>
        <translation>{}: wie verlangt</translation>
    </message>
    <message>
        <source>, as asked for</source>
        <translation>, wie verlangt</translation>
    </message>
    <message>
        <source>the image is cut short</source>
        <translation>das Bild ist unvollständig</translation>
    </message>
    <message>
        <source>the image has {}×{} pixels, and the limit is {}</source>
        <translation>das Bild hat {}×{} Pixel, und die Grenze liegt bei {}</translation>
    </message>
    <message>
        <source>Cannot write {}: the image is too large</source>
        <translation>{} lässt sich nicht schreiben: Das Bild ist zu groß</translation>
    </message>
    <message>
        <source>The repairs were tried on {} of the {} samples, because the float results of more would take over {}.</source>
        <translation>Die Reparaturen wurden an {} der {} Samples erprobt, weil die Float-Ergebnisse weiterer Samples mehr als {} belegen würden.</translation>
    </message>
    <message>
        <source>Some layers were fitted to {} of the {} samples, because the activations of more would take too much memory.</source>
        <translation>Einige Schichten wurden an {} der {} Samples angepasst, weil die Aktivierungen weiterer Samples zu viel Speicher belegen würden.</translation>
    </message>
    <message>
        <source>The latency was not measured, because that would take a second copy of the float model&apos;s weights ({}).</source>
        <translation>Die Latenz wurde nicht gemessen, weil das eine zweite Kopie der Gewichte des Float-Modells ({}) erfordern würde.</translation>
    </message>
    <message>
        <source>The statistics come from {} different sets of samples, and lack the shards {}. Make all shards with the same --data, --samples, --eval and image options</source>
        <translation>Die Statistiken stammen aus {} verschiedenen Sample-Sätzen, und die Shards {} fehlen. Erzeugen Sie alle Shards mit denselben Angaben für --data, --samples, --eval und die Bildoptionen</translation>
    </message>
    <message>
        <source>The statistics come from {} different sets of samples, and lack the shards {}. Make all shards with the same data settings</source>
        <translation>Die Statistiken stammen aus {} verschiedenen Sample-Sätzen, und die Shards {} fehlen. Erzeugen Sie alle Shards mit denselben Dateneinstellungen</translation>
    </message>
    <message>
        <source>Above {} of weights, only the effort best tries repairs beyond ranges</source>
        <translation>Bei über {} Gewichten erprobt nur der Aufwand best Reparaturen, die über Wertebereiche hinausgehen</translation>
    </message>
    <message>
        <source>it cannot apply to {}</source>
        <translation>sie ist nicht anwendbar auf {}</translation>
    </message>
    <message>
        <source>it has no effect on {}</source>
        <translation>sie hat keine Wirkung auf {}</translation>
    </message>
    <message>
        <source>the automatic rule that would keep its nodes out of 8 bits is switched off</source>
        <translation>die automatische Regel, die ihre Knoten von 8 Bit ausnehmen würde, ausgeschaltet ist</translation>
    </message>
    <message>
        <source>it needs mse calibration, and the recipe uses {}</source>
        <translation>sie die Kalibrierung mse braucht, das Rezept aber {} verwendet</translation>
    </message>
    <message>
        <source>{}. Give --calibration mse</source>
        <translation>{}. Geben Sie --calibration mse an</translation>
    </message>
    <message>
        <source>There is no sensitivity for {}, because their scales could not be read from this file.</source>
        <translation>Für {} gibt es keine Sensitivität, weil sich die Skalen nicht aus dieser Datei lesen ließen.</translation>
    </message>
    <message>
        <source>There is no sensitivity, because no rounded tensor was found in this file.</source>
        <translation>Es gibt keine Sensitivität, weil in dieser Datei kein gerundeter Tensor gefunden wurde.</translation>
    </message>
    <message>
        <source>&apos;{}&apos; matches no node. For blocks, write block:KIND, where the kinds are {}</source>
        <translation>&apos;{}&apos; trifft auf keinen Knoten zu. Schreiben Sie für Blöcke block:ART; die Arten sind {}</translation>
    </message>
    <message>
        <source>it found nothing to change in this model with these settings</source>
        <translation>sie mit diesen Einstellungen in diesem Modell nichts zu ändern fand</translation>
    </message>
    <message>
        <source>all that it would change stays in float</source>
        <translation>alles, was sie ändern würde, in Float bleibt</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is no kind of block; the kinds are {}</source>
        <translation>&apos;{}&apos; ist keine Blockart; die Arten sind {}</translation>
    </message>
    <message>
        <source>inspect runs no model, so --provider, --threads and --no-cache have no effect.</source>
        <translation>inspect führt kein Modell aus, daher haben --provider, --threads und --no-cache keine Wirkung.</translation>
    </message>
    <message>
        <source>--save-recipe needs a model</source>
        <translation>--save-recipe braucht ein Modell</translation>
    </message>
    <message>
        <source>Static quantization needs samples to calibrate on, because {} gives too few of the ranges. Give --data PATH</source>
        <translation>Statische Quantisierung braucht Samples zum Kalibrieren, weil {} zu wenige der Bereiche angibt. Geben Sie --data PATH an</translation>
    </message>
    <message>
        <source>the value is empty</source>
        <translation>der Wert ist leer</translation>
    </message>
    <message>
        <source>{} is given more than once. The last value applies: {}.</source>
        <translation>{} ist mehrmals angegeben. Es gilt der letzte Wert: {}.</translation>
    </message>
    <message>
        <source>Cannot write {}: its name has to end in that of an image format, such as .png</source>
        <translation>{} kann nicht geschrieben werden: Der Name muss auf ein Bildformat wie .png enden</translation>
    </message>
    <message>
        <source>Raising the opset from {} to {} alone changes the output &apos;{}&apos; ({}). 16-bit and 4-bit integers and blocks need that opset, so keep to 8 bits, or export the model with it.</source>
        <translation>Schon das Anheben des Opsets von {} auf {} ändert die Ausgabe &apos;{}&apos; ({}). 16-Bit- und 4-Bit-Integer sowie Blöcke brauchen dieses Opset. Bleiben Sie bei 8 Bit, oder exportieren Sie das Modell damit.</translation>
    </message>
    <message>
        <source>The first node whose result changes is {}.</source>
        <translation>Der erste Knoten, dessen Ergebnis sich ändert, ist {}.</translation>
    </message>
    <message>
        <source>The model draws random numbers in {}. Both models got the same ones here, so the figures show only what quantization changes. The file draws its own.</source>
        <translation>Das Modell zieht Zufallszahlen in {}. Beide Modelle bekamen hier dieselben, daher zeigen die Werte nur, was die Quantisierung ändert. Die Datei zieht ihre eigenen.</translation>
    </message>
    <message>
        <source>There is no top-1 accuracy.</source>
        <translation>Es gibt keine Top-1-Genauigkeit.</translation>
    </message>
    <message>
        <source>The top-1 accuracy leaves out {} of {} samples.</source>
        <translation>Die Top-1-Genauigkeit lässt {} von {} Samples aus.</translation>
    </message>
    <message>
        <source>Their weights are computed as the model runs, and are safe only with uint8 activations.</source>
        <translation>Ihre Gewichte werden zur Laufzeit berechnet und sind nur mit uint8-Aktivierungen sicher.</translation>
    </message>
    <message>
        <source>A tensor at {} is empty in every sample, as a cache is on the first step. It has no range, so its nodes stay in float.</source>
        <translation>Ein Tensor bei {} ist in jedem Sample leer, wie ein Cache im ersten Schritt. Er hat keinen Bereich, daher bleiben seine Knoten in Float.</translation>
    </message>
    <message>
        <source>Two results cannot both go to {}. Choose another name for one</source>
        <translation>Zwei Ergebnisse können nicht beide nach {} gehen. Wählen Sie für eines einen anderen Namen</translation>
    </message>
    <message>
        <source>The model has changed while it was in use: {} is no longer as it was read.</source>
        <translation>Das Modell hat sich während der Verwendung geändert: {} ist nicht mehr so, wie es gelesen wurde.</translation>
    </message>
    <message>
        <source>{} Run the command again</source>
        <translation>{} Führen Sie den Befehl erneut aus</translation>
    </message>
    <message>
        <source>{} Reload it</source>
        <translation>{} Laden Sie es neu</translation>
    </message>
    <message>
        <source>There is no folder for temporary files: {}. Set TMPDIR to a folder that you can write to</source>
        <translation>Es gibt keinen Ordner für temporäre Dateien: {}. Setzen Sie TMPDIR auf einen Ordner, in den Sie schreiben dürfen</translation>
    </message>
    <message>
        <source>. Nearest: {}</source>
        <translation>. Am ähnlichsten: {}</translation>
    </message>
    <message>
        <source>Protecting these nodes was not enough, because they amplify the error that reaches them: &apos;{}&apos; goes in with {}, and &apos;{}&apos; comes out with {}.</source>
        <translation>Diese Knoten zu schützen genügte nicht, weil sie den ankommenden Fehler verstärken: &apos;{}&apos; geht mit {} hinein, und &apos;{}&apos; kommt mit {} heraus.</translation>
    </message>
    <message>
        <source>The angles span {:.3g} radians, which makes an 8-bit step {:.2g}.</source>
        <translation>Die Winkel überspannen {:.3g} Radiant, was einen 8-Bit-Schritt von {:.2g} ergibt.</translation>
    </message>
    <message>
        <source>{} ends a spectrogram. In 8 bits, all but the loudest frequencies round to zero before it.</source>
        <translation>{} beendet ein Spektrogramm. In 8 Bit werden davor alle Frequenzen außer den lautesten auf null gerundet.</translation>
    </message>
    <message>
        <source>{} takes a computed angle. The rounding error of that angle would reach the result in full.</source>
        <translation>{} nimmt einen berechneten Winkel. Dessen Rundungsfehler würde das Ergebnis in voller Größe erreichen.</translation>
    </message>
    <message>
        <source>It computes from constants, and storing its result would not make the file smaller.</source>
        <translation>Er rechnet mit Konstanten, und sein Ergebnis zu speichern würde die Datei nicht verkleinern.</translation>
    </message>
    <message>
        <source>Its constant is not a weight that can be stored as integers.</source>
        <translation>Seine Konstante ist kein Gewicht, das sich als Integer speichern lässt.</translation>
    </message>
    <message>
        <source>{} in {}: {}</source>
        <translation>{} in {}: {}</translation>
    </message>
    <message>
        <source>{:.0f}% of the weights stay in float ({} of {}), so the file shrinks less than it could.</source>
        <translation>{:.0f}% der Gewichte bleiben in Float ({} von {}), daher schrumpft die Datei weniger, als sie könnte.</translation>
    </message>
    <message>
        <source>&apos;{}&apos; runs from {:.3g} to {:.3g}. As {}, the override covers {:.3g} to {:.3g}, which leaves {}.</source>
        <translation>&apos;{}&apos; reicht von {:.3g} bis {:.3g}. Als {} deckt der Override {:.3g} bis {:.3g} ab, was {} übrig lässt.</translation>
    </message>
    <message>
        <source>The numbers in the override of {} do not fit the weight, and ruin it.</source>
        <translation>Die Zahlen im Override von {} passen nicht zum Gewicht und zerstören es.</translation>
    </message>
    <message>
        <source>Remove the override</source>
        <translation>Override entfernen</translation>
    </message>
    <message>
        <source>These symmetric entries have the offset 0, so their range starts at zero, as AIMET reads them: {}.</source>
        <translation>Diese symmetrischen Einträge haben den Offset 0, daher beginnt ihr Bereich bei null, wie AIMET sie liest: {}.</translation>
    </message>
    <message>
        <source>Skipped {} that TensorRT adds itself: {}.</source>
        <translation>Übersprungen, weil von TensorRT selbst hinzugefügt ({}): {}.</translation>
    </message>
    <message>
        <source>Skipped {} with the range 0: {}.</source>
        <translation>{} mit dem Bereich 0 übersprungen: {}.</translation>
    </message>
    <message>
        <source>The model has no such {}{}.</source>
        <translation>Im Modell nicht vorhanden: {}{}.</translation>
    </message>
    <message>
        <source>{} has no ranges for {}, and there are no calibration samples. Left in float, as TensorRT does: {}.</source>
        <translation>{} hat keine Bereiche für {}, und es gibt keine Kalibriersamples. In Float belassen, wie TensorRT es tut: {}.</translation>
    </message>
    <message>
        <source>A file of precisions only holds no ranges and no weights, so the effort {} has no effect.</source>
        <translation>Eine Datei nur mit Präzisionen enthält weder Bereiche noch Gewichte, daher hat der Aufwand {} keine Wirkung.</translation>
    </message>
    <message>
        <source>The other tool chooses the scales for a file of precisions only, so the full range has no effect.</source>
        <translation>Bei einer Datei nur mit Präzisionen wählt das andere Werkzeug die Skalen, daher hat der volle Bereich keine Wirkung.</translation>
    </message>
    <message>
        <source>&apos;16&apos; could be float16 or int16. Say which</source>
        <translation>&apos;16&apos; kann float16 oder int16 bedeuten. Geben Sie an, welches</translation>
    </message>
    <message>
        <source>the tensor does not hold one string for each of its elements</source>
        <translation>der Tensor enthält nicht für jedes seiner Elemente eine Zeichenkette</translation>
    </message>
    <message>
        <source>{} has changed since calibration, so the ranges are those of the earlier samples.</source>
        <translation>{} hat sich seit der Kalibrierung geändert, daher stammen die Bereiche von den früheren Samples.</translation>
    </message>
    <message>
        <source>{} Run the command again.</source>
        <translation>{} Führen Sie den Befehl erneut aus.</translation>
    </message>
    <message>
        <source>{} File &gt; Reload calibrates again.</source>
        <translation>{} Datei &gt; Neu laden kalibriert erneut.</translation>
    </message>
    <message>
        <source>{} holds the value {:g} in &apos;{}&apos;, far beyond all others. If it stands for a missing value, replace it or leave the sample out.</source>
        <translation>{} enthält den Wert {:g} in &apos;{}&apos;, weit jenseits aller anderen. Steht er für einen fehlenden Wert, ersetzen Sie ihn oder lassen Sie das Sample weg.</translation>
    </message>
    <message>
        <source>{:g}% of that input&apos;s values are between -{:g} and {:g}.</source>
        <translation>{:g}% der Werte dieser Eingabe liegen zwischen -{:g} und {:g}.</translation>
    </message>
    <message>
        <source>The job has no path to write its result to</source>
        <translation>Der Auftrag hat keinen Pfad für sein Ergebnis</translation>
    </message>
    <message>
        <source>Cannot write {}: the result is an ONNX file, and ONNX Runtime would take this name for its own format. End the name in .onnx, and convert the file with ONNX Runtime&apos;s convert_onnx_models_to_ort</source>
        <translation>{} kann nicht geschrieben werden: Das Ergebnis ist eine ONNX-Datei, und ONNX Runtime hielte diesen Namen für sein eigenes Format. Lassen Sie den Namen auf .onnx enden, und wandeln Sie die Datei mit convert_onnx_models_to_ort von ONNX Runtime um</translation>
    </message>
    <message>
        <source>{} has changed since it was read. The results are those of the model as it was.</source>
        <translation>{} hat sich seit dem Lesen geändert. Die Ergebnisse gelten für das Modell, wie es war.</translation>
    </message>
    <message>
        <source>No integer kernel takes it as it is, so it computes in float, on weights that are stored as {}.</source>
        <translation>Kein Integer-Kernel nimmt ihn so an, daher rechnet er in Float, mit Gewichten, die als {} gespeichert sind.</translation>
    </message>
    <message>
        <source>So it computes in float, on weights that are stored as {}.</source>
        <translation>Daher rechnet er in Float, mit Gewichten, die als {} gespeichert sind.</translation>
    </message>
    <message>
        <source>Its table or weight is too small to be worth rounding.</source>
        <translation>Seine Tabelle oder sein Gewicht ist zu klein, als dass sich das Runden lohnte.</translation>
    </message>
    <message>
        <source>It computes in {}, and only float32 can be quantized. Export the model in float32.</source>
        <translation>Er rechnet in {}, und nur float32 lässt sich quantisieren. Exportieren Sie das Modell in float32.</translation>
    </message>
    <message>
        <source>It computes the angle of a Sin or Cos, which would pass on all of that angle&apos;s rounding error.</source>
        <translation>Er berechnet den Winkel eines Sin oder Cos, der den ganzen Rundungsfehler dieses Winkels weitergäbe.</translation>
    </message>
    <message>
        <source>Spectrograms</source>
        <translation>Spektrogramme</translation>
    </message>
    <message>
        <source>Angles</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>The form</source>
        <translation>Die Form</translation>
    </message>
    <message>
        <source>The full range has no effect: no weight here is narrowed to keep a CPU from saturating.</source>
        <translation>Der volle Bereich hat keine Wirkung: Hier wird kein Gewicht eingeengt, um eine CPU vor Sättigung zu bewahren.</translation>
    </message>
    <message>
        <source>The weight type {} has no effect on {}: without an integer kernel, weights have as many bits as their node&apos;s precision.</source>
        <translation>Der Gewichtstyp {} hat keine Wirkung auf {}: Ohne Integer-Kernel haben Gewichte so viele Bits wie die Präzision ihres Knotens.</translation>
    </message>
    <message>
        <source>Switching off the automatic rule {} has no effect: it finds nothing in this model.</source>
        <translation>Das Abschalten der automatischen Regel {} hat keine Wirkung: Sie findet in diesem Modell nichts.</translation>
    </message>
    <message>
        <source>there is no such tensor{}</source>
        <translation>es gibt keinen solchen Tensor{}</translation>
    </message>
    <message>
        <source>&apos;{}&apos; lacks a precision behind an = sign, as in &apos;{}={}&apos;</source>
        <translation>Bei &apos;{}&apos; fehlt eine Präzision hinter einem =, wie in &apos;{}={}&apos;</translation>
    </message>
    <message>
        <source>&apos;{}&apos; matches no node</source>
        <translation>&apos;{}&apos; trifft keinen Knoten</translation>
    </message>
    <message>
        <source>the node &apos;{}&apos; draws {} samples, and from 1 to {} can be measured</source>
        <translation>der Knoten &apos;{}&apos; zieht {} Stichproben, und messen lassen sich 1 bis {}</translation>
    </message>
    <message>
        <source>out of memory</source>
        <translation>kein Speicher mehr frei</translation>
    </message>
    <message>
        <source>Cannot write temporary files in {}: {}. Set TMPDIR to a folder that you can write to</source>
        <translation>In {} können keine temporären Dateien geschrieben werden: {}. Setzen Sie TMPDIR auf einen Ordner, in den Sie schreiben dürfen</translation>
    </message>
    <message>
        <source>its If, Loop and Scan are nested more than {} levels deep, and the time that ONNX Runtime takes to load a model doubles with each level</source>
        <translation>seine If, Loop und Scan sind mehr als {} Ebenen tief verschachtelt, und die Ladezeit von ONNX Runtime verdoppelt sich mit jeder Ebene</translation>
    </message>
    <message>
        <source>{} has {} rows, so it is taken for a stack and measured one row at a time. To measure batches, save each in a file of its own, with up to {} rows.</source>
        <translation>{} hat {} Zeilen, gilt daher als Stapel und wird Zeile für Zeile gemessen. Um Batches zu messen, speichern Sie jeden in einer eigenen Datei mit bis zu {} Zeilen.</translation>
    </message>
    <message>
        <source>Each file is measured as one batch, such as the {} rows of {}. To measure the rows one at a time, give the arrays an extra second axis of size 1.</source>
        <translation>Jede Datei wird als ein Batch gemessen, etwa die {} Zeilen von {}. Um die Zeilen einzeln zu messen, geben Sie den Arrays eine zusätzliche zweite Achse der Größe 1.</translation>
    </message>
    <message>
        <source>it is cut short, or does not say how long it is</source>
        <translation>sie ist abgeschnitten oder nennt ihre Länge nicht</translation>
    </message>
    <message>
        <source>it cannot be resampled from {} Hz to {} Hz. Rates may be from {} to {} Hz</source>
        <translation>sie lässt sich nicht von {} Hz auf {} Hz umrechnen. Abtastraten dürfen von {} bis {} Hz reichen</translation>
    </message>
    <message>
        <source>it cannot be resampled: {}</source>
        <translation>ihre Abtastrate lässt sich nicht umrechnen: {}</translation>
    </message>
    <message>
        <source>{}: resampled {} to {} Hz.</source>
        <translation>{}: {} auf {} Hz umgerechnet.</translation>
    </message>
    <message>
        <source>{}: the audio is used at its own rate of {} Hz, and many models take 16000 Hz.</source>
        <translation>{}: Das Audio wird mit seiner eigenen Abtastrate von {} Hz verwendet, und viele Modelle erwarten 16000 Hz.</translation>
    </message>
    <message>
        <source>{} Give the model&apos;s rate with --rate.</source>
        <translation>{} Geben Sie die Abtastrate des Modells mit --rate an.</translation>
    </message>
    <message>
        <source>{} Set the model&apos;s rate in the data dialog.</source>
        <translation>{} Stellen Sie die Abtastrate des Modells im Datendialog ein.</translation>
    </message>
    <message>
        <source>Give the model&apos;s rate with --rate, and all are resampled to it</source>
        <translation>Geben Sie die Abtastrate des Modells mit --rate an, dann werden alle darauf umgerechnet</translation>
    </message>
    <message>
        <source>Set the model&apos;s rate, and all are resampled to it</source>
        <translation>Stellen Sie die Abtastrate des Modells ein, dann werden alle darauf umgerechnet</translation>
    </message>
    <message>
        <source>it is sampled at {} Hz, but the files before it at {} Hz. {}</source>
        <translation>sie ist mit {} Hz abgetastet, die Dateien davor aber mit {} Hz. {}</translation>
    </message>
    <message>
        <source>{}: it names both {} and {} for one input. Keep to one kind of sample</source>
        <translation>{}: Sie nennt für eine Eingabe sowohl {} als auch {}. Bleiben Sie bei einer Art von Samples</translation>
    </message>
    <message>
        <source>The model takes grey images, so putting blue first has no effect.</source>
        <translation>Das Modell nimmt Graustufenbilder, daher hat Blau zuerst keine Wirkung.</translation>
    </message>
    <message>
        <source>The images keep their own size, so stretching and the interpolation have no effect.</source>
        <translation>Die Bilder behalten ihre Größe, daher haben Strecken und Interpolation keine Wirkung.</translation>
    </message>
    <message>
        <source>line {} (&apos;{}&apos;)</source>
        <translation>Zeile {} (&apos;{}&apos;)</translation>
    </message>
    <message>
        <source>column {}</source>
        <translation>Spalte {}</translation>
    </message>
    <message>
        <source>{} does not end in a class number</source>
        <translation>{} endet nicht mit einer Klassennummer</translation>
    </message>
    <message>
        <source>{} has no class number in column {}</source>
        <translation>{} hat keine Klassennummer in Spalte {}</translation>
    </message>
    <message>
        <source>{} has no class</source>
        <translation>{} hat keine Klasse</translation>
    </message>
    <message>
        <source>its class &apos;{}&apos; is not in {}</source>
        <translation>ihre Klasse &apos;{}&apos; steht nicht in {}</translation>
    </message>
    <message>
        <source>Use class numbers, or put a file classes.txt beside it, with a line for each class in the model&apos;s order</source>
        <translation>Verwenden Sie Klassennummern, oder legen Sie eine Datei classes.txt daneben, mit einer Zeile je Klasse in der Reihenfolge des Modells</translation>
    </message>
    <message>
        <source>{}: the folders {} are splits of the data, not classes</source>
        <translation>{}: Die Ordner {} sind Teilmengen der Daten, keine Klassen</translation>
    </message>
    <message>
        <source>{}: its classes are names, such as &apos;{}&apos;, and the float model has them neither in the alphabet&apos;s order nor in the file&apos;s. {}</source>
        <translation>{}: Die Klassen sind Namen wie &apos;{}&apos;, und das Float-Modell hat sie weder in der Reihenfolge des Alphabets noch in der der Datei. {}</translation>
    </message>
    <message>
        <source>{}: its classes are numbered {}.</source>
        <translation>{}: Die Klassen sind so nummeriert: {}.</translation>
    </message>
    <message>
        <source>{} has no label for {}. {}</source>
        <translation>{} hat kein Label für {}. {}</translation>
    </message>
    <message>
        <source>{} has no label for {}; a line should give its name and then its class number, or headings such as &apos;file&apos; and &apos;label&apos; should say which column is which</source>
        <translation>{} hat kein Label für {}; eine Zeile sollte den Namen und dann die Klassennummer angeben, oder Überschriften wie &apos;file&apos; und &apos;label&apos; sollten die Spalten benennen</translation>
    </message>
    <message>
        <source>it has {} folders, but the model has {} classes</source>
        <translation>er hat {} Ordner, das Modell aber {} Klassen</translation>
    </message>
    <message>
        <source>{} hidden</source>
        <translation>{} versteckt</translation>
    </message>
    <message>
        <source>{} without an extension</source>
        <translation>{} ohne Endung</translation>
    </message>
    <message numerus="yes">
        <source>{} links to folders that are listed already</source>
        <translation>
            <numerusform>{} Link auf einen schon erfassten Ordner</numerusform>
            <numerusform>{} Links auf schon erfasste Ordner</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{} arrays in subfolders</source>
        <translation>
            <numerusform>{} Array in einem Unterordner</numerusform>
            <numerusform>{} Arrays in Unterordnern</numerusform>
        </translation>
    </message>
    <message>
        <source>and others</source>
        <translation>und andere</translation>
    </message>
    <message>
        <source>Unpack the archive, and give its folder</source>
        <translation>Entpacken Sie das Archiv, und geben Sie seinen Ordner an</translation>
    </message>
    <message>
        <source>Save frames of the video as images, or its sound as WAV</source>
        <translation>Speichern Sie Einzelbilder des Videos als Bilder oder seinen Ton als WAV</translation>
    </message>
    <message>
        <source>Convert the audio to WAV or FLAC</source>
        <translation>Wandeln Sie das Audio in WAV oder FLAC um</translation>
    </message>
    <message>
        <source>Convert the images to PNG or JPEG</source>
        <translation>Wandeln Sie die Bilder in PNG oder JPEG um</translation>
    </message>
    <message>
        <source>Load the tensors in Python, and save them with numpy.savez, with an array for each input</source>
        <translation>Laden Sie die Tensoren in Python, und speichern Sie sie mit numpy.savez, mit einem Array je Eingabe</translation>
    </message>
    <message>
        <source>If the files hold the input&apos;s values and nothing else, rename them to .raw</source>
        <translation>Enthalten die Dateien nur die Werte der Eingabe, benennen Sie sie in .raw um</translation>
    </message>
    <message>
        <source>{}: found no samples, because the folder is empty</source>
        <translation>{}: keine Samples gefunden, weil der Ordner leer ist</translation>
    </message>
    <message>
        <source>{}: found no samples, only files of another kind ({}). {}</source>
        <translation>{}: keine Samples gefunden, nur Dateien anderer Art ({}). {}</translation>
    </message>
    <message>
        <source>{}: used {}, and skipped {} ({}).</source>
        <translation>{}: {} verwendet und {} übersprungen ({}).</translation>
    </message>
    <message>
        <source>it holds pickled Python objects, which are never loaded. Save plain arrays with numpy.savez, and text with astype(str)</source>
        <translation>es enthält gepickelte Python-Objekte, die nie geladen werden. Speichern Sie einfache Arrays mit numpy.savez und Text mit astype(str)</translation>
    </message>
    <message>
        <source>array &apos;{}&apos;: {}</source>
        <translation>Array &apos;{}&apos;: {}</translation>
    </message>
    <message>
        <source>the input &apos;{}&apos; has a fixed size, {}, so images cannot be given a side of {}. Leave the size out</source>
        <translation>die Eingabe &apos;{}&apos; hat die feste Größe {}, daher können Bilder keine Seitenlänge von {} bekommen. Lassen Sie die Größe weg</translation>
    </message>
    <message>
        <source>the input &apos;{}&apos; takes strings, which cannot be made up. Give real samples, as .npz files with NumPy&apos;s strings</source>
        <translation>die Eingabe &apos;{}&apos; nimmt Zeichenketten, die sich nicht erfinden lassen. Geben Sie echte Samples an, als .npz-Dateien mit NumPy-Zeichenketten</translation>
    </message>
    <message>
        <source>. That is exactly the size of float64, NumPy&apos;s default. Save the values with astype(&apos;float32&apos;)</source>
        <translation>. Das ist genau die Größe von float64, dem Standard von NumPy. Speichern Sie die Werte mit astype(&apos;float32&apos;)</translation>
    </message>
    <message>
        <source>. That is exactly the size of 16-bit values. Convert them to float32</source>
        <translation>. Das ist genau die Größe von 16-Bit-Werten. Wandeln Sie sie in float32 um</translation>
    </message>
    <message>
        <source>. That is exactly one byte for each value, as in an image. Normalize them, and save them as float32</source>
        <translation>. Das ist genau ein Byte je Wert, wie in einem Bild. Normalisieren Sie die Werte, und speichern Sie sie als float32</translation>
    </message>
    <message>
        <source>{} is read as float32 of the shape {}, but its bytes look like float64, NumPy&apos;s default. If so, every figure is wrong. Save the values with astype(&apos;float32&apos;).</source>
        <translation>{} wird als float32 der Form {} gelesen, die Bytes sehen aber nach float64 aus, dem Standard von NumPy. Dann wäre jeder Messwert falsch. Speichern Sie die Werte mit astype(&apos;float32&apos;).</translation>
    </message>
    <message>
        <source>read as float32 it holds NaN, and its bytes look like float64, NumPy&apos;s default. Save the values with astype(&apos;float32&apos;)</source>
        <translation>als float32 gelesen enthält sie NaN, und ihre Bytes sehen nach float64 aus, dem Standard von NumPy. Speichern Sie die Werte mit astype(&apos;float32&apos;)</translation>
    </message>
    <message>
        <source>float32 or as {}</source>
        <translation>float32 oder als {}</translation>
    </message>
    <message>
        <source>its {} bytes do not fit the input &apos;{}&apos; ({}), as {}{}</source>
        <translation>ihre {} Bytes passen nicht zur Eingabe &apos;{}&apos; ({}), als {}{}</translation>
    </message>
    <message>
        <source>A frame and a hop would have no effect, because the samples are not audio</source>
        <translation>Frame und Schrittweite hätten keine Wirkung, weil die Samples kein Audio sind</translation>
    </message>
    <message>
        <source>A rate would have no effect, because the samples are not audio</source>
        <translation>Eine Abtastrate hätte keine Wirkung, weil die Samples kein Audio sind</translation>
    </message>
    <message>
        <source>The layout of .raw files would have no effect, because there are none</source>
        <translation>Das Layout von .raw-Dateien hätte keine Wirkung, weil es keine gibt</translation>
    </message>
    <message>
        <source>The labels have no names, so they go with the files in the order of their numbers: 2 before 10.</source>
        <translation>Die Labels haben keine Namen, daher gehören sie zu den Dateien in der Reihenfolge ihrer Nummern: 2 vor 10.</translation>
    </message>
    <message>
        <source>Resample audio to this rate (that of an input such as sr, or the files&apos; own)</source>
        <translation>Audio auf diese Abtastrate umrechnen (die einer Eingabe wie sr oder die der Dateien)</translation>
    </message>
    <message>
        <source>One scale for each channel of a weight, as is the default</source>
        <translation>Eine Skala je Kanal eines Gewichts, wie voreingestellt</translation>
    </message>
    <message>
        <source>{} is left as it is, because it cannot be read as a project: {}</source>
        <translation>{} bleibt unverändert, weil es sich nicht als Projekt lesen lässt: {}</translation>
    </message>
    <message numerus="yes">
        <source>{} fused layers</source>
        <translation>
            <numerusform>{} fusionierte Schicht</numerusform>
            <numerusform>{} fusionierte Schichten</numerusform>
        </translation>
    </message>
    <message>
        <source>Wrote {} out in standard operators.</source>
        <translation>{} in Standardoperatoren ausgeschrieben.</translation>
    </message>
    <message>
        <source>{} ms, {:.2f}× the float model&apos;s {} ms on one thread of this {}{}</source>
        <translation>{} ms, {:.2f}× so lange wie das Float-Modell mit {} ms, auf einem Thread dieser {}{}</translation>
    </message>
    <message>
        <source>the picture cannot be decoded: {}. For values that are not 8-bit or 16-bit pixels, use .npy files</source>
        <translation>das Bild lässt sich nicht dekodieren: {}. Verwenden Sie .npy-Dateien für Werte, die keine 8-Bit- oder 16-Bit-Pixel sind</translation>
    </message>
    <message>
        <source>it has no pixels</source>
        <translation>es hat keine Pixel</translation>
    </message>
    <message>
        <source>{} to measure on. With --eval PATH, all samples would be used to calibrate</source>
        <translation>{} zum Messen. Mit --eval PATH würden alle Samples zum Kalibrieren dienen</translation>
    </message>
    <message>
        <source>{} will hold a recipe, though its name is that of a project. Only the window starts a project.</source>
        <translation>{} wird ein Rezept enthalten, obwohl der Name der eines Projekts ist. Ein Projekt legt nur das Fenster an.</translation>
    </message>
    <message>
        <source> {} also rounds its input to 8 bits, which is not simulated.</source>
        <translation> {} rundet außerdem seine Eingabe auf 8 Bit, was nicht simuliert wird.</translation>
    </message>
    <message>
        <source>It computes in float and is no layer, so its constant stays float too.</source>
        <translation>Er rechnet in Float und ist keine Schicht, daher bleibt auch seine Konstante in Float.</translation>
    </message>
    <message>
        <source>both {} and {} could hold the classes. Give only the right one the heading &apos;label&apos;</source>
        <translation>sowohl {} als auch {} könnte die Klassen enthalten. Geben Sie nur der richtigen die Überschrift &apos;label&apos;</translation>
    </message>
    <message>
        <source>{} and {} give one sample two different classes</source>
        <translation>{} und {} geben einem Sample zwei verschiedene Klassen</translation>
    </message>
    <message>
        <source>It has no row for {} of the {} samples</source>
        <translation>Sie hat für {} der {} Samples keine Zeile</translation>
    </message>
    <message>
        <source>it names no files, and its index is out of order at {}. Sort it by the index, or add a column with the files&apos; names</source>
        <translation>sie nennt keine Dateien, und ihr Index ist bei {} nicht in Reihenfolge. Sortieren Sie nach dem Index, oder fügen Sie eine Spalte mit den Dateinamen hinzu</translation>
    </message>
    <message>
        <source>it is JSON. Save the labels as CSV, with a column of files and one of classes</source>
        <translation>sie ist JSON. Speichern Sie die Labels als CSV, mit einer Spalte für Dateien und einer für Klassen</translation>
    </message>
    <message>
        <source>It names none of the samples or their folders. Its last row is {}</source>
        <translation>Sie nennt keines der Samples und keinen ihrer Ordner. Zuletzt steht {}</translation>
    </message>
    <message>
        <source>it is a spreadsheet&apos;s own file. Save it as CSV</source>
        <translation>sie hat das eigene Format einer Tabellenkalkulation. Speichern Sie sie als CSV</translation>
    </message>
    <message>
        <source>{} The float model&apos;s answers do not bear that out. If it has another order, list the classes in a file classes.txt in that folder.</source>
        <translation>{} Die Antworten des Float-Modells bestätigen das nicht. Hat es eine andere Reihenfolge, listen Sie die Klassen in einer Datei classes.txt in diesem Ordner auf.</translation>
    </message>
    <message>
        <source>{} has no label for {}: {} has no class</source>
        <translation>{} hat kein Label für {}: {} hat keine Klasse</translation>
    </message>
    <message>
        <source>it spells out {} classes ({}), but the model has {}. {}</source>
        <translation>sie nennt {} Klassen ({}), das Modell hat aber {}. {}</translation>
    </message>
    <message>
        <source>it names class {}, but the model&apos;s classes run from 0 to {}. It seems to count from 1</source>
        <translation>sie nennt die Klasse {}, aber die Klassen des Modells reichen von 0 bis {}. Sie zählt offenbar ab 1</translation>
    </message>
    <message>
        <source>It computes a spectrogram, whose quiet parts would round to zero.</source>
        <translation>Er berechnet ein Spektrogramm, dessen leise Teile auf null gerundet würden.</translation>
    </message>
    <message>
        <source>The audio is resampled to {} Hz, but the input &apos;{}&apos; tells the model {:g}.</source>
        <translation>Das Audio wird auf {} Hz umgerechnet, aber die Eingabe &apos;{}&apos; nennt dem Modell {:g}.</translation>
    </message>
    <message>
        <source>The evaluation samples are not neighbours in their stream, so each starts from the float model&apos;s state, and the figures leave out the drift. Measure on all of them to see it.</source>
        <translation>Die Auswertungssamples sind in ihrem Stream keine Nachbarn. Daher beginnt jedes mit dem Zustand des Float-Modells, und die Werte lassen die Drift aus. Messen Sie auf allen, um sie zu sehen.</translation>
    </message>
    <message>
        <source>{}: its {} lines lead to only {}. Where a path does not exist, the file beside the list that has the same name is taken.</source>
        <translation>{}: Ihre {} Zeilen führen zu nur {}. Wo ein Pfad nicht existiert, wird die gleichnamige Datei neben der Liste genommen.</translation>
    </message>
    <message>
        <source>Exit with 1 unless every output that is judged reaches this SNR</source>
        <translation>Mit 1 beenden, wenn nicht jeder bewertete Ausgang dieses SNR erreicht</translation>
    </message>
    <message>
        <source>Floors to meet at the least cost, a budget to make the most of, or both. --goal is a floor too</source>
        <translation>Untergrenzen, die möglichst günstig erreicht werden, ein Budget, das ausgeschöpft wird, oder beides. Auch --goal ist eine Untergrenze</translation>
    </message>
    <message>
        <source>Every output that is judged reaches this SNR</source>
        <translation>Jeder bewertete Ausgang erreicht dieses SNR</translation>
    </message>
    <message>
        <source>Do not build and measure the model that the file gives</source>
        <translation>Das Modell, das die Datei ergibt, nicht bauen und messen</translation>
    </message>
    <message>
        <source>Also list the methods that were tried and not kept</source>
        <translation>Auch die Methoden auflisten, die probiert und verworfen wurden</translation>
    </message>
    <message>
        <source>tune needs a floor such as --min-snr DB or --goal &apos;box_f1&gt;=0.97&apos;, or a budget such as --max-latency RATIO</source>
        <translation>tune braucht eine Untergrenze wie --min-snr DB oder --goal &apos;box_f1&gt;=0.97&apos; oder ein Budget wie --max-latency RATIO</translation>
    </message>
    <message>
        <source>This command compares no outputs, so --task, --goal and --metric-command have no effect.</source>
        <translation>Dieser Befehl vergleicht keine Ausgänge, daher haben --task, --goal und --metric-command keine Wirkung.</translation>
    </message>
    <message>
        <source>With --no-measure, a goal is not checked, and evaluation options only decide what is held out of calibration.</source>
        <translation>Mit --no-measure wird keine Vorgabe geprüft, und die Optionen zur Auswertung bestimmen nur, was von der Kalibrierung zurückgehalten wird.</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>Keep the result: -o FILE writes the model, and --save-recipe FILE its marks.</source>
        <translation>Das Ergebnis behalten: -o FILE schreibt das Modell und --save-recipe FILE seine Markierungen.</translation>
    </message>
    <message>
        <source>That is the model which this file gives. Quantscope&apos;s own is {}.</source>
        <translation>Das ist das Modell, das diese Datei ergibt. Das von Quantscope selbst ist {}.</translation>
    </message>
    <message>
        <source>--with-repairs hands over the repaired weights too, and then it is {}.</source>
        <translation>--with-repairs übergibt auch die reparierten Gewichte, dann ist es {}.</translation>
    </message>
    <message>
        <source>The task&apos;s loss, as an SNR, with one node or module quantized alone, the worst first:
</source>
        <translation>Der Verlust der Aufgabe als SNR, wenn nur ein Knoten oder Modul quantisiert ist, das schlechteste zuerst:
</translation>
    </message>
    <message>
        <source>good</source>
        <translation>gut</translation>
    </message>
    <message>
        <source>degraded</source>
        <translation>verschlechtert</translation>
    </message>
    <message>
        <source>broken</source>
        <translation>unbrauchbar</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>{}: &apos;{}&apos; cannot be compared, or is not finite</source>
        <translation>{}: &apos;{}&apos; lässt sich nicht vergleichen oder ist nicht endlich</translation>
    </message>
    <message>
        <source>{}: {}. A goal for it would decide the verdict.</source>
        <translation>{}: {}. Eine Vorgabe dafür würde über das Urteil entscheiden.</translation>
    </message>
    <message>
        <source>{}: nothing was measured.</source>
        <translation>{}: Es wurde nichts gemessen.</translation>
    </message>
    <message>
        <source>{}: {} cannot be compared with the float model&apos;s.</source>
        <translation>{}: {} lässt sich nicht mit dem Float-Modell vergleichen.</translation>
    </message>
    <message>
        <source>{}: the goal {} cannot be checked, because that figure could not be measured.</source>
        <translation>{}: Die Vorgabe {} lässt sich nicht prüfen, weil diese Kennzahl nicht gemessen werden konnte.</translation>
    </message>
    <message>
        <source>{} against the float model&apos;s {}</source>
        <translation>{} gegenüber {} beim Float-Modell</translation>
    </message>
    <message>
        <source>Good means {}.</source>
        <translation>Gut heißt: {}.</translation>
    </message>
    <message>
        <source>That meets the goal of {}.</source>
        <translation>Das erfüllt die Vorgabe ({}).</translation>
    </message>
    <message>
        <source>That misses the goal of {}.</source>
        <translation>Das verfehlt die Vorgabe ({}).</translation>
    </message>
    <message>
        <source>The samples are too few to be sure: on others, the {} could be anywhere from {} to {}.</source>
        <translation>Für Gewissheit sind es zu wenige Samples: Auf anderen könnte der Wert ({}) zwischen {} und {} liegen.</translation>
    </message>
    <message>
        <source>Also: {}.</source>
        <translation>Außerdem: {}.</translation>
    </message>
    <message>
        <source>This leaves out {}, which cannot be compared.</source>
        <translation>Nicht enthalten ist {}, das sich nicht vergleichen lässt.</translation>
    </message>
    <message>
        <source>The float model finds no object with a score of {:g} or more in these samples, so there is no box F1. Check the pre-processing, and use images that show its objects.</source>
        <translation>Das Float-Modell findet in diesen Samples kein Objekt mit einem Score ab {:g}, daher gibt es kein Box-F1. Prüfen Sie die Vorverarbeitung und verwenden Sie Bilder, die seine Objekte zeigen.</translation>
    </message>
    <message>
        <source> In &apos;{}&apos;, channel {} reaches {:.3g}, where nine in ten stay under {:.3g}.</source>
        <translation> In &apos;{}&apos; erreicht Kanal {} den Wert {:.3g}, während neun von zehn unter {:.3g} bleiben.</translation>
    </message>
    <message>
        <source>Most of the error comes from {}.</source>
        <translation>Der größte Teil des Fehlers kommt von {}.</translation>
    </message>
    <message>
        <source>The error is spread over many nodes. The largest parts come from {}.</source>
        <translation>Der Fehler verteilt sich auf viele Knoten. Die größten Anteile kommen von {}.</translation>
    </message>
    <message>
        <source>No rounded tensor explains the error at &apos;{}&apos;. It comes from float16, or from other weights or operators in the file.</source>
        <translation>Kein gerundeter Tensor erklärt den Fehler an &apos;{}&apos;. Er kommt von float16 oder von anderen Gewichten oder Operatoren in der Datei.</translation>
    </message>
    <message>
        <source>The likeliest source of the error is &apos;{}&apos; at {}, which is rounded most coarsely.</source>
        <translation>Die wahrscheinlichste Fehlerquelle ist &apos;{}&apos; bei {}, das am gröbsten gerundet wird.</translation>
    </message>
    <message>
        <source>{} and the other sensitive nodes cause much of the error in 8 bits.</source>
        <translation>{} und die anderen empfindlichen Knoten verursachen in 8 Bit einen großen Teil des Fehlers.</translation>
    </message>
    <message>
        <source>Give samples with --data or --eval, to measure the model.</source>
        <translation>Geben Sie mit --data oder --eval Samples an, um das Modell zu messen.</translation>
    </message>
    <message>
        <source>Choose samples, to measure the model.</source>
        <translation>Wählen Sie Samples, um das Modell zu messen.</translation>
    </message>
    <message>
        <source>Say what the outputs are for with --task, or judge the model with --metric-command.</source>
        <translation>Geben Sie mit --task an, wozu die Ausgänge dienen, oder bewerten Sie das Modell mit --metric-command.</translation>
    </message>
    <message>
        <source>Choose a role for each output, or give a metric of your own.</source>
        <translation>Wählen Sie für jeden Ausgang eine Rolle oder geben Sie eine eigene Metrik an.</translation>
    </message>
    <message>
        <source>Measure on more samples, to be sure.</source>
        <translation>Messen Sie auf mehr Samples, um sicherzugehen.</translation>
    </message>
    <message>
        <source>Measure on samples that calibration did not see.</source>
        <translation>Messen Sie auf Samples, die die Kalibrierung nicht gesehen hat.</translation>
    </message>
    <message>
        <source>Nothing needs repair. Check the model on the target itself.</source>
        <translation>Es muss nichts repariert werden. Prüfen Sie das Modell auf dem Ziel selbst.</translation>
    </message>
    <message>
        <source>Nothing needs repair.</source>
        <translation>Es muss nichts repariert werden.</translation>
    </message>
    <message>
        <source>Use real samples, since random ones say little about the task.</source>
        <translation>Verwenden Sie echte Samples, denn zufällige sagen wenig über die Aufgabe.</translation>
    </message>
    <message>
        <source>Give the nodes that the findings name more bits in the other tool, or tune the float model here.</source>
        <translation>Geben Sie den Knoten aus den Befunden im anderen Werkzeug mehr Bits, oder tunen Sie hier das Float-Modell.</translation>
    </message>
    <message>
        <source>Run tune with --goal {}, which finds the nodes that need more bits.</source>
        <translation>Führen Sie tune mit --goal {} aus. Es findet die Knoten, die mehr Bits brauchen.</translation>
    </message>
    <message>
        <source>Tune for {}, which finds the nodes that need more bits.</source>
        <translation>Tunen Sie auf {}. Das findet die Knoten, die mehr Bits brauchen.</translation>
    </message>
    <message>
        <source>Ranges by the task&apos;s loss</source>
        <translation>Bereiche nach dem Verlust der Aufgabe</translation>
    </message>
    <message>
        <source>Measuring the hand-over</source>
        <translation>Übergabe wird gemessen</translation>
    </message>
    <message>
        <source>The model that this file gives could not be measured: {}.</source>
        <translation>Das Modell, das diese Datei ergibt, konnte nicht gemessen werden: {}.</translation>
    </message>
    <message>
        <source>The metric command {} comes from a file, so it was not run.</source>
        <translation>Der Metrikbefehl {} stammt aus einer Datei und wurde deshalb nicht ausgeführt.</translation>
    </message>
    <message>
        <source>{} To run it, give it with --metric-command.</source>
        <translation>{} Um ihn auszuführen, geben Sie ihn mit --metric-command an.</translation>
    </message>
    <message>
        <source>{} To run it, confirm it under Analysis &gt; Goal.</source>
        <translation>{} Um ihn auszuführen, bestätigen Sie ihn unter Analyse &gt; Vorgabe.</translation>
    </message>
    <message>
        <source>Give --metric-command</source>
        <translation>Geben Sie --metric-command an</translation>
    </message>
    <message>
        <source>Give one under Analysis &gt; Goal</source>
        <translation>Geben Sie einen unter Analyse &gt; Vorgabe an</translation>
    </message>
    <message>
        <source>The goal {} needs a command that prints the figure. {}</source>
        <translation>Die Vorgabe {} braucht einen Befehl, der die Kennzahl ausgibt. {}</translation>
    </message>
    <message>
        <source>The goal {} cannot be checked. {}</source>
        <translation>Die Vorgabe {} lässt sich nicht prüfen. {}</translation>
    </message>
    <message>
        <source>--task changes a role</source>
        <translation>--task ändert eine Rolle</translation>
    </message>
    <message>
        <source>The goal {} fits no output. Their roles are {}, which give {}. {}</source>
        <translation>Die Vorgabe {} passt zu keinem Ausgang. Ihre Rollen sind {}, und die liefern {}. {}</translation>
    </message>
    <message>
        <source>The goal {} needs labels for the evaluation samples</source>
        <translation>Die Vorgabe {} braucht Labels für die Auswertungssamples</translation>
    </message>
    <message>
        <source>The goal {} needs samples to measure on</source>
        <translation>Die Vorgabe {} braucht Samples, auf denen gemessen wird</translation>
    </message>
    <message>
        <source>Without samples, the roles of the outputs have no effect.</source>
        <translation>Ohne Samples haben die Rollen der Ausgänge keine Wirkung.</translation>
    </message>
    <message>
        <source>The goal {} is not met: {}</source>
        <translation>Die Vorgabe {} ist nicht erfüllt: {}</translation>
    </message>
    <message>
        <source>The goal {} cannot be checked, because these samples give no {}</source>
        <translation>Die Vorgabe {} lässt sich nicht prüfen, weil diese Samples die Kennzahl {} nicht liefern</translation>
    </message>
    <message>
        <source>The goal is not checked, because that takes a float model and its samples.</source>
        <translation>Die Vorgabe wird nicht geprüft, denn dafür braucht es ein Float-Modell und seine Samples.</translation>
    </message>
    <message>
        <source>The text options would have no effect, because the samples are not text: {}</source>
        <translation>Die Textoptionen hätten keine Wirkung, weil die Samples kein Text sind: {}</translation>
    </message>
    <message>
        <source>Running your metric</source>
        <translation>Ihre Metrik wird ausgeführt</translation>
    </message>
    <message>
        <source>The metric command {} failed with the exit code {}. {}</source>
        <translation>Der Metrikbefehl {} ist mit dem Exit-Code {} gescheitert. {}</translation>
    </message>
    <message>
        <source>The metric command {} has to print a number last, but its last line is &apos;{}&apos;</source>
        <translation>Der Metrikbefehl {} muss zuletzt eine Zahl ausgeben, aber seine letzte Zeile ist &apos;{}&apos;</translation>
    </message>
    <message>
        <source>It computes in float, on weights that are stored as {}.</source>
        <translation>Er rechnet in Float, mit Gewichten, die als {} gespeichert sind.</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is no metric. The metrics are {}</source>
        <translation>&apos;{}&apos; ist keine Metrik. Die Metriken sind {}</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a number</source>
        <translation>&apos;{}&apos; ist keine Zahl</translation>
    </message>
    <message>
        <source>{} runs from 0 to 1, so write a share such as 0.97, or 97%</source>
        <translation>{} reicht von 0 bis 1. Schreiben Sie einen Anteil wie 0.97 oder 97%</translation>
    </message>
    <message>
        <source>SNR of the worst group of columns</source>
        <translation>SNR der schlechtesten Spaltengruppe</translation>
    </message>
    <message>
        <source>top-1</source>
        <translation>Top-1</translation>
    </message>
    <message>
        <source>top-5</source>
        <translation>Top-5</translation>
    </message>
    <message>
        <source>top-1 drop</source>
        <translation>Top-1-Verlust</translation>
    </message>
    <message>
        <source>KL</source>
        <translation>KL</translation>
    </message>
    <message>
        <source>box F1</source>
        <translation>Box-F1</translation>
    </message>
    <message>
        <source>boxes kept</source>
        <translation>behaltene Boxen</translation>
    </message>
    <message>
        <source>boxes lost</source>
        <translation>verlorene Boxen</translation>
    </message>
    <message>
        <source>new boxes</source>
        <translation>neue Boxen</translation>
    </message>
    <message>
        <source>score error</source>
        <translation>Score-Fehler</translation>
    </message>
    <message>
        <source>mAP</source>
        <translation>mAP</translation>
    </message>
    <message>
        <source>mAP at IoU 0.5</source>
        <translation>mAP bei IoU 0,5</translation>
    </message>
    <message>
        <source>cosine</source>
        <translation>Kosinus</translation>
    </message>
    <message>
        <source>nearest neighbours kept</source>
        <translation>erhaltene nächste Nachbarn</translation>
    </message>
    <message>
        <source>perplexity</source>
        <translation>Perplexität</translation>
    </message>
    <message>
        <source>perplexity ratio</source>
        <translation>Perplexitätsverhältnis</translation>
    </message>
    <message>
        <source>mean IoU</source>
        <translation>mittlere IoU</translation>
    </message>
    <message>
        <source>PSNR</source>
        <translation>PSNR</translation>
    </message>
    <message>
        <source>SSIM</source>
        <translation>SSIM</translation>
    </message>
    <message>
        <source>SI-SDR</source>
        <translation>SI-SDR</translation>
    </message>
    <message>
        <source>your metric</source>
        <translation>Ihre Metrik</translation>
    </message>
    <message>
        <source>{} at most {}</source>
        <translation>{} höchstens {}</translation>
    </message>
    <message>
        <source>{} at least {}</source>
        <translation>{} mindestens {}</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not of the form METRIC&gt;=VALUE or METRIC&lt;=VALUE. In a shell, put it in quotes</source>
        <translation>&apos;{}&apos; hat nicht die Form METRIC&gt;=VALUE oder METRIC&lt;=VALUE. Setzen Sie es in einer Shell in Anführungszeichen</translation>
    </message>
    <message>
        <source>a higher {} is better, so its goal takes &gt;=</source>
        <translation>bei {} ist mehr besser, daher braucht die Vorgabe &gt;=</translation>
    </message>
    <message>
        <source>a lower {} is better, so its goal takes &lt;=</source>
        <translation>bei {} ist weniger besser, daher braucht die Vorgabe &lt;=</translation>
    </message>
    <message>
        <source>the role {} takes no detail, so leave out &apos;:{}&apos;</source>
        <translation>die Rolle {} hat kein Detail. Lassen Sie &apos;:{}&apos; weg</translation>
    </message>
    <message>
        <source>Next: {}</source>
        <translation>Als Nächstes: {}</translation>
    </message>
    <message>
        <source>Methods that were tried and not kept</source>
        <translation>Methoden, die probiert und verworfen wurden</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Kennzahl</translation>
    </message>
    <message>
        <source>On other samples, 19 times out of 20</source>
        <translation>Auf anderen Samples, in 19 von 20 Fällen</translation>
    </message>
    <message>
        <source>{} to {}</source>
        <translation>{} bis {}</translation>
    </message>
    <message>
        <source>Task figures</source>
        <translation>Kennzahlen der Aufgabe</translation>
    </message>
    <message>
        <source>Fix: {}</source>
        <translation>Abhilfe: {}</translation>
    </message>
    <message>
        <source>The task&apos;s loss, as an SNR, with only one node or module quantized. Low is harmful.</source>
        <translation>Der Verlust der Aufgabe als SNR, wenn nur ein Knoten oder Modul quantisiert ist. Niedrig ist schädlich.</translation>
    </message>
    <message>
        <source>What changed</source>
        <translation>Was sich geändert hat</translation>
    </message>
    <message>
        <source>{} (audio as Whisper&apos;s log-mel spectrogram, with {} bands)</source>
        <translation>{} (Audio als Log-Mel-Spektrogramm von Whisper, mit {} Bändern)</translation>
    </message>
    <message>
        <source>The input &apos;{}&apos; ({}) does not take a spectrogram with {} bands</source>
        <translation>Der Eingang &apos;{}&apos; ({}) nimmt kein Spektrogramm mit {} Bändern</translation>
    </message>
    <message>
        <source>Whisper&apos;s spectrogram has a rate and a frame of its own, so leave those two out</source>
        <translation>Das Spektrogramm von Whisper hat eine eigene Rate und einen eigenen Frame. Lassen Sie beide weg</translation>
    </message>
    <message>
        <source>expected a class number, the centre of a box, its width and its height</source>
        <translation>erwartet werden eine Klassennummer, die Mitte einer Box, ihre Breite und ihre Höhe</translation>
    </message>
    <message>
        <source>YOLO&apos;s labels are shares of the image from 0 to 1, and not pixels</source>
        <translation>die Labels von YOLO sind Anteile des Bildes von 0 bis 1 und keine Pixel</translation>
    </message>
    <message>
        <source>it is not in COCO&apos;s format, which has &apos;images&apos; and &apos;annotations&apos;</source>
        <translation>sie hat nicht das Format von COCO, das &apos;images&apos; und &apos;annotations&apos; enthält</translation>
    </message>
    <message>
        <source>two images are called {}</source>
        <translation>zwei Bilder heißen {}</translation>
    </message>
    <message>
        <source>an image needs a width and a height above 0</source>
        <translation>ein Bild braucht eine Breite und eine Höhe über 0</translation>
    </message>
    <message>
        <source>no image has this id</source>
        <translation>kein Bild hat diese ID</translation>
    </message>
    <message>
        <source>expected four numbers</source>
        <translation>erwartet werden vier Zahlen</translation>
    </message>
    <message>
        <source>{}: it has no file of YOLO&apos;s labels for any image, such as {}.txt</source>
        <translation>{}: Für kein Bild gibt es dort eine Datei mit YOLO-Labels, etwa {}.txt</translation>
    </message>
    <message>
        <source>{} does not list the image {}</source>
        <translation>{} führt das Bild {} nicht auf</translation>
    </message>
    <message>
        <source>Read the true boxes from {}.</source>
        <translation>Die wahren Boxen wurden aus {} gelesen.</translation>
    </message>
    <message numerus="yes">
        <source>{} images</source>
        <translation>
            <numerusform>{} Bild</numerusform>
            <numerusform>{} Bilder</numerusform>
        </translation>
    </message>
    <message>
        <source>{} has no file for {}, which YOLO takes to show no object.</source>
        <translation>{} hat keine Datei für {}. Für YOLO heißt das, dass dort kein Objekt zu sehen ist.</translation>
    </message>
    <message>
        <source>Read {} for how to prepare the samples. Your own options win over it.</source>
        <translation>Wie die Samples vorbereitet werden, wurde aus {} gelesen. Ihre eigenen Optionen haben Vorrang.</translation>
    </message>
    <message>
        <source>{} --no-preprocessor-config leaves it out.</source>
        <translation>{} --no-preprocessor-config lässt die Datei weg.</translation>
    </message>
    <message>
        <source>The images keep their own size, so a letterbox has no effect.</source>
        <translation>Die Bilder behalten ihre eigene Größe, daher hat eine Letterbox keine Wirkung.</translation>
    </message>
    <message>
        <source>expected a number from {} to {}</source>
        <translation>erwartet wird eine Zahl von {} bis {}</translation>
    </message>
    <message>
        <source>its rescale_factor is not above 0</source>
        <translation>ihr rescale_factor liegt nicht über 0</translation>
    </message>
    <message>
        <source>Give one with --tokenizer</source>
        <translation>Geben Sie einen mit --tokenizer an</translation>
    </message>
    <message>
        <source>Choose one in the data dialog</source>
        <translation>Wählen Sie einen im Datendialog</translation>
    </message>
    <message>
        <source>{}: text needs a tokenizer, and there is no tokenizer.json beside the model or one folder up. {}</source>
        <translation>{}: Text braucht einen Tokenizer, und weder neben dem Modell noch einen Ordner höher liegt eine tokenizer.json. {}</translation>
    </message>
    <message>
        <source>it asks for other audio features than Whisper&apos;s. Compute those, and save them as .npz</source>
        <translation>sie verlangt andere Audiomerkmale als die von Whisper. Berechnen Sie diese und speichern Sie sie als .npz</translation>
    </message>
    <message>
        <source>a letterbox keeps the whole image and its proportions, so it cannot go with a crop or with stretching</source>
        <translation>eine Letterbox behält das ganze Bild und seine Proportionen und passt daher nicht zu einem Zuschnitt oder zum Strecken</translation>
    </message>
    <message>
        <source>with a shorter side of {}, it would have more than {} pixels</source>
        <translation>mit einer kürzeren Seite von {} hätte es mehr als {} Pixel</translation>
    </message>
    <message>
        <source>a shorter side of {}</source>
        <translation>eine kürzere Seite von {}</translation>
    </message>
    <message>
        <source>{} in a letterbox</source>
        <translation>{} in einer Letterbox</translation>
    </message>
    <message>
        <source>A spectrogram would have no effect, because the samples are not audio</source>
        <translation>Ein Spektrogramm hätte keine Wirkung, weil die Samples kein Audio sind</translation>
    </message>
    <message>
        <source>There is no mAP. {}.</source>
        <translation>Es gibt kein mAP. {}.</translation>
    </message>
    <message>
        <source>the cache &apos;{}&apos; ({}) cannot be left empty, because that takes exactly one open axis besides the batch. Save samples as .npz</source>
        <translation>der Cache &apos;{}&apos; ({}) kann nicht leer bleiben, denn dafür braucht er neben dem Batch genau eine offene Achse. Speichern Sie Samples als .npz</translation>
    </message>
    <message>
        <source>{}: it holds no text</source>
        <translation>{}: Es enthält keinen Text</translation>
    </message>
    <message>
        <source>windows of {} tokens</source>
        <translation>Fenster von {} Tokens</translation>
    </message>
    <message>
        <source>up to {} tokens each</source>
        <translation>jeweils bis zu {} Tokens</translation>
    </message>
    <message>
        <source>{} (text as {}, by {})</source>
        <translation>{} (Text als {}, mit {})</translation>
    </message>
    <message>
        <source>the column {}</source>
        <translation>der Spalte {}</translation>
    </message>
    <message>
        <source>the columns {} and {}</source>
        <translation>den Spalten {} und {}</translation>
    </message>
    <message>
        <source>{} (text from {} as {}, by {})</source>
        <translation>{} (Text aus {} als {}, mit {})</translation>
    </message>
    <message>
        <source>{}, window {}</source>
        <translation>{}, Fenster {}</translation>
    </message>
    <message>
        <source>{}, line {}</source>
        <translation>{}, Zeile {}</translation>
    </message>
    <message numerus="yes">
        <source>{} texts</source>
        <translation>
            <numerusform>{} Text</numerusform>
            <numerusform>{} Texte</numerusform>
        </translation>
    </message>
    <message>
        <source>cut {} to {} tokens.</source>
        <translation>{} auf {} Tokens gekürzt.</translation>
    </message>
    <message numerus="yes">
        <source>{} rows</source>
        <translation>
            <numerusform>{} Zeile</numerusform>
            <numerusform>{} Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>skipped {} without text.</source>
        <translation>{} ohne Text übersprungen.</translation>
    </message>
    <message numerus="yes">
        <source>{} tokens</source>
        <translation>
            <numerusform>{} Token</numerusform>
            <numerusform>{} Tokens</numerusform>
        </translation>
    </message>
    <message>
        <source>left out {} at the end, too few for another window.</source>
        <translation>{} am Ende weggelassen, zu wenige für ein weiteres Fenster.</translation>
    </message>
    <message>
        <source>The input &apos;{}&apos; is {}, but text needs a batch of tokens</source>
        <translation>Der Eingang &apos;{}&apos; ist {}, aber Text braucht einen Batch von Tokens</translation>
    </message>
    <message>
        <source>The input &apos;{}&apos; takes {} tokens, not {}</source>
        <translation>Der Eingang &apos;{}&apos; nimmt {} Tokens, nicht {}</translation>
    </message>
    <message>
        <source>{} leave no room for text beside the tokenizer&apos;s special tokens</source>
        <translation>{} lassen neben den Sondertokens des Tokenizers keinen Platz für Text</translation>
    </message>
    <message>
        <source>line {} gives no tokens</source>
        <translation>Zeile {} ergibt keine Tokens</translation>
    </message>
    <message>
        <source>{} gives the token {}, but the model knows only {}. It seems to be the tokenizer of another model</source>
        <translation>{} liefert das Token {}, aber das Modell kennt nur {}. Es scheint der Tokenizer eines anderen Modells zu sein</translation>
    </message>
    <message>
        <source>text does not fill the input &apos;{}&apos;. Give it a constant value, or save samples as .npz</source>
        <translation>Text füllt den Eingang &apos;{}&apos; nicht. Geben Sie ihm einen konstanten Wert oder speichern Sie Samples als .npz</translation>
    </message>
    <message numerus="yes">
        <source>{} cells</source>
        <translation>
            <numerusform>{} Zelle</numerusform>
            <numerusform>{} Zellen</numerusform>
        </translation>
    </message>
    <message>
        <source>line {} has {}, but line {} has {}. Put quotes around text that holds the separator</source>
        <translation>Zeile {} hat {}, aber Zeile {} hat {}. Setzen Sie Text, der das Trennzeichen enthält, in Anführungszeichen</translation>
    </message>
    <message>
        <source>line {}: a table may have {} columns at most</source>
        <translation>Zeile {}: Eine Tabelle darf höchstens {} Spalten haben</translation>
    </message>
    <message>
        <source>It has no headings, and its columns are numbered from 1 to {}</source>
        <translation>Sie hat keine Überschriften, und ihre Spalten sind von 1 bis {} nummeriert</translation>
    </message>
    <message>
        <source>Its columns are {}</source>
        <translation>Ihre Spalten sind {}</translation>
    </message>
    <message>
        <source>it has no column &apos;{}&apos;. {}</source>
        <translation>sie hat keine Spalte &apos;{}&apos;. {}</translation>
    </message>
    <message>
        <source>Choose one with --text-column</source>
        <translation>Wählen Sie eine mit --text-column</translation>
    </message>
    <message>
        <source>Choose one as the text column</source>
        <translation>Wählen Sie eine als Textspalte</translation>
    </message>
    <message>
        <source>it is unclear which column holds the text. {}. {}</source>
        <translation>es ist unklar, welche Spalte den Text enthält. {}. {}</translation>
    </message>
    <message>
        <source>plain text has no columns, so a text column would have no effect</source>
        <translation>reiner Text hat keine Spalten, daher hätte eine Textspalte keine Wirkung</translation>
    </message>
    <message>
        <source>Calibration samples: .npz, .npy, .raw, audio, images, text, input_list.txt, or a folder for each input</source>
        <translation>Kalibriersamples: .npz, .npy, .raw, Audio, Bilder, Text, input_list.txt oder ein Ordner je Eingang</translation>
    </message>
    <message>
        <source>text has one column, or two for pairs</source>
        <translation>Text hat eine Spalte, oder zwei für Paare</translation>
    </message>
    <message>
        <source>The column that holds the text, by heading or by number from 1. Twice for pairs (detected)</source>
        <translation>Die Spalte mit dem Text, als Überschrift oder Nummer ab 1. Zweimal für Paare (erkannt)</translation>
    </message>
    <message>
        <source>The truth for the evaluation samples: a table of classes (labels.txt or class folders), or boxes as COCO&apos;s JSON or a folder of YOLO&apos;s text files</source>
        <translation>Die Wahrheit zu den Auswertungssamples: eine Tabelle mit Klassen (labels.txt oder Klassenordner) oder Boxen als COCO-JSON oder als Ordner mit YOLO-Textdateien</translation>
    </message>
    <message>
        <source>Turn audio into Whisper&apos;s spectrogram with N bands (as the model&apos;s shape or configuration says)</source>
        <translation>Audio in das Spektrogramm von Whisper mit N Bändern umwandeln (nach Form oder Konfiguration des Modells)</translation>
    </message>
    <message>
        <source>The tokenizer.json for text (the one beside the model, or one folder up)</source>
        <translation>Die tokenizer.json für Text (die neben dem Modell oder einen Ordner höher)</translation>
    </message>
    <message>
        <source>Cut each line to N tokens (512), or a decoder&apos;s text into windows of N (256)</source>
        <translation>Jede Zeile auf N Tokens kürzen (512), oder den Text eines Decoders in Fenster von N teilen (256)</translation>
    </message>
    <message>
        <source>Do not read the preprocessor_config.json beside the model</source>
        <translation>Die preprocessor_config.json neben dem Modell nicht lesen</translation>
    </message>
    <message>
        <source>imagenet for its mean, deviation and 224/256 crop; 0-1 or +-1 for pixels in that range; yolo or yolox for their letterboxes</source>
        <translation>imagenet für dessen Mittelwert, Abweichung und Zuschnitt 224/256; 0-1 oder +-1 für Pixel in diesem Bereich; yolo oder yolox für deren Letterbox</translation>
    </message>
    <message>
        <source>Keep the whole image, and pad it with grey on both sides</source>
        <translation>Das ganze Bild behalten und auf beiden Seiten grau auffüllen</translation>
    </message>
    <message>
        <source>The same with all padding at the right and the bottom, as in YOLOX</source>
        <translation>Dasselbe, aber nur rechts und unten aufgefüllt, wie bei YOLOX</translation>
    </message>
    <message>
        <source>&apos;{}&apos; and &apos;{}&apos; are for the same output. Name each output, as in OUTPUT=ROLE</source>
        <translation>&apos;{}&apos; und &apos;{}&apos; gelten demselben Ausgang. Nennen Sie jeden Ausgang, wie in OUTPUT=ROLE</translation>
    </message>
    <message>
        <source>What an output is for: {}. Repeatable (guessed)</source>
        <translation>Wozu ein Ausgang dient: {}. Wiederholbar (geraten)</translation>
    </message>
    <message>
        <source>Such as &apos;box_f1&gt;=0.97&apos; or &apos;perplexity_ratio&lt;=1.05&apos;. It decides the verdict and the exit code, and tune aims at it. Repeatable</source>
        <translation>Etwa &apos;box_f1&gt;=0.97&apos; oder &apos;perplexity_ratio&lt;=1.05&apos;. Entscheidet über Urteil und Exit-Code, und tune zielt darauf. Wiederholbar</translation>
    </message>
    <message>
        <source>the command is empty</source>
        <translation>der Befehl ist leer</translation>
    </message>
    <message>
        <source>Your own metric, called script in goals: a command that gets a model&apos;s path and prints a number</source>
        <translation>Ihre eigene Metrik, in Vorgaben script genannt: ein Befehl, der den Pfad eines Modells erhält und eine Zahl ausgibt</translation>
    </message>
    <message>
        <source>{:.0f} kept, {:.0f} lost, {:.0f} new</source>
        <translation>{:.0f} behalten, {:.0f} verloren, {:.0f} neu</translation>
    </message>
    <message>
        <source>class {} instead of {}</source>
        <translation>Klasse {} statt {}</translation>
    </message>
    <message>
        <source>&apos;{}&apos; (not computed)</source>
        <translation>&apos;{}&apos; (nicht berechnet)</translation>
    </message>
    <message>
        <source>The output {} cannot have the role {}</source>
        <translation>Der Ausgang {} kann nicht die Rolle {} haben</translation>
    </message>
    <message>
        <source>The role {} would have no effect, because every output has been given one by name</source>
        <translation>Die Rolle {} hätte keine Wirkung, weil jeder Ausgang schon namentlich eine erhalten hat</translation>
    </message>
    <message>
        <source>any known layout ({})</source>
        <translation>einem bekannten Layout ({})</translation>
    </message>
    <message>
        <source>the layout {}</source>
        <translation>dem Layout {}</translation>
    </message>
    <message>
        <source>Boxes and scores in {} were not found among the outputs {}</source>
        <translation>Boxen und Scores in {} wurden unter den Ausgängen {} nicht gefunden</translation>
    </message>
    <message>
        <source>The role {} is for &apos;{}&apos;, but the model has no such output. It has {}</source>
        <translation>Die Rolle {} gilt &apos;{}&apos;, aber das Modell hat keinen solchen Ausgang. Es hat {}</translation>
    </message>
    <message>
        <source>{:.1f}% of the pixels change their class</source>
        <translation>{:.1f} % der Pixel wechseln die Klasse</translation>
    </message>
    <message>
        <source>{} (float {})</source>
        <translation>{} (Float {})</translation>
    </message>
    <message>
        <source>the tokenizer has no token for &apos;{}&apos;</source>
        <translation>der Tokenizer hat kein Token für &apos;{}&apos;</translation>
    </message>
    <message>
        <source>the regular expression &apos;{}&apos; failed: {}</source>
        <translation>der reguläre Ausdruck &apos;{}&apos; ist gescheitert: {}</translation>
    </message>
    <message>
        <source>the tokenizer makes the text far too long</source>
        <translation>der Tokenizer macht den Text viel zu lang</translation>
    </message>
    <message>
        <source>only one post-processor may add special tokens</source>
        <translation>nur ein Post-Prozessor darf Sondertokens hinzufügen</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not supported in a tokenizer</source>
        <translation>&apos;{}&apos; wird in einem Tokenizer nicht unterstützt</translation>
    </message>
    <message>
        <source>this part of the tokenizer is damaged</source>
        <translation>dieser Teil des Tokenizers ist beschädigt</translation>
    </message>
    <message>
        <source>a length of {} is too short for the tokenizer&apos;s {} special tokens</source>
        <translation>eine Länge von {} ist zu kurz für die {} Sondertokens des Tokenizers</translation>
    </message>
    <message>
        <source> (single runs gave {:.2f}× to {:.2f}×)</source>
        <translation> (einzelne Läufe ergaben {:.2f}× bis {:.2f}×)</translation>
    </message>
    <message>
        <source>{} as state (lowest SNR: {})</source>
        <translation>{} als Zustand (niedrigstes SNR: {})</translation>
    </message>
    <message>
        <source>{} as ignored</source>
        <translation>{} als ignoriert</translation>
    </message>
    <message>
        <source>Not judged</source>
        <translation>Unbewertet</translation>
    </message>
    <message>
        <source>It is SLOWER than float here, and takes {:.2f}× the time.</source>
        <translation>Es ist hier LANGSAMER als Float und braucht {:.2f}× die Zeit.</translation>
    </message>
    <message>
        <source>It is LARGER than float, at {:.2f}× the size.</source>
        <translation>Es ist GRÖSSER als Float, mit {:.2f}× der Größe.</translation>
    </message>
    <message>
        <source>That was measured on RANDOM data.</source>
        <translation>Das wurde auf ZUFALLSDATEN gemessen.</translation>
    </message>
    <message>
        <source>{} (guessed)</source>
        <translation>{} (geraten)</translation>
    </message>
    <message>
        <source>{}: the float model finds no object in these samples.</source>
        <translation>{}: Das Float-Modell findet in diesen Samples kein Objekt.</translation>
    </message>
    <message>
        <source>The samples are too few to be sure.</source>
        <translation>Für Gewissheit sind es zu wenige Samples.</translation>
    </message>
    <message>
        <source>give it with --labels</source>
        <translation>geben Sie sie mit --labels an</translation>
    </message>
    <message>
        <source>choose it as the labels</source>
        <translation>wählen Sie sie als Labels</translation>
    </message>
    <message>
        <source>A JSON file lies among the images. If it holds their true boxes in COCO&apos;s format, {} to get the mAP.</source>
        <translation>Zwischen den Bildern liegt eine JSON-Datei. Enthält sie deren wahre Boxen im COCO-Format, {}, um die mAP zu erhalten.</translation>
    </message>
    <message>
        <source>Choose another goal, since the float model misses this one too.</source>
        <translation>Wählen Sie eine andere Vorgabe, denn auch das Float-Modell verfehlt diese.</translation>
    </message>
    <message>
        <source>Check the pre-processing, and use images that show the objects which the model knows.</source>
        <translation>Prüfen Sie die Vorverarbeitung und verwenden Sie Bilder mit Objekten, die das Modell kennt.</translation>
    </message>
    <message>
        <source>If speed matters more than size, time both models on your own machine before you choose.</source>
        <translation>Wenn Geschwindigkeit wichtiger ist als Größe, messen Sie vor der Wahl beide Modelle auf Ihrem eigenen Rechner.</translation>
    </message>
    <message>
        <source>No recipe meets the goal. Ask for less, or calibrate on more samples.</source>
        <translation>Kein Rezept erfüllt die Vorgabe. Verlangen Sie weniger oder kalibrieren Sie mit mehr Samples.</translation>
    </message>
    <message>
        <source>SNR of the objects&apos; further columns</source>
        <translation>SNR der weiteren Spalten der Objekte</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not of the form METRIC&gt;=VALUE or METRIC&lt;=VALUE</source>
        <translation>&apos;{}&apos; hat nicht die Form METRIK&gt;=WERT oder METRIK&lt;=WERT</translation>
    </message>
    <message>
        <source>{}: its label &apos;{}&apos; is neither the name of a class nor a whole number from 0 up</source>
        <translation>{}: Sein Label &apos;{}&apos; ist weder der Name einer Klasse noch eine ganze Zahl ab 0</translation>
    </message>
    <message>
        <source>A model that takes tokens reads text from .txt, .csv, .tsv and JSON Lines (.jsonl). For any other, turn the table into the model&apos;s inputs, and save those with numpy.savez</source>
        <translation>Ein Modell, das Tokens entgegennimmt, liest Text aus .txt, .csv, .tsv und JSON Lines (.jsonl). Für jedes andere wandeln Sie die Tabelle in die Eingaben des Modells um und speichern diese mit numpy.savez</translation>
    </message>
    <message>
        <source>Samples can be .npz, .npy or .raw files, images, audio such as WAV, FLAC, MP3 or Ogg, text in .txt, .csv, .tsv or .jsonl, an input list, or test_data_set_* folders</source>
        <translation>Samples können .npz-, .npy- oder .raw-Dateien sein, Bilder, Audio wie WAV, FLAC, MP3 oder Ogg, Text in .txt, .csv, .tsv oder .jsonl, eine Eingabeliste oder test_data_set_*-Ordner</translation>
    </message>
    <message>
        <source>Choose a layout with --layout nchw or nhwc</source>
        <translation>Wählen Sie mit --layout nchw oder nhwc ein Layout</translation>
    </message>
    <message>
        <source>Choose a layout</source>
        <translation>Wählen Sie ein Layout</translation>
    </message>
    <message>
        <source>the shape {} of the input &apos;{}&apos; does not tell where 1 or 3 channels go. {}</source>
        <translation>die Form {} des Eingangs &apos;{}&apos; lässt nicht erkennen, wo 1 oder 3 Kanäle stehen. {}</translation>
    </message>
    <message>
        <source>no row has a string under &apos;{}&apos;. Join lists, such as the messages of a chat, into one string</source>
        <translation>keine Zeile hat unter &apos;{}&apos; eine Zeichenkette. Fügen Sie Listen, etwa die Nachrichten eines Chats, zu einer Zeichenkette zusammen</translation>
    </message>
    <message>
        <source>Check the labels and the pre-processing, since the float model gets only {:.1f}% right.</source>
        <translation>Prüfen Sie die Labels und die Vorverarbeitung, denn das Float-Modell liegt nur bei {:.1f} % richtig.</translation>
    </message>
    <message>
        <source>Check the pre-processing against the model&apos;s documentation. A guess: {}.</source>
        <translation>Vergleichen Sie die Vorverarbeitung mit der Dokumentation des Modells. Eine Vermutung: {}.</translation>
    </message>
    <message>
        <source>it says nothing about the {} inside If, Loop or Scan, so the other tool decides what becomes of them</source>
        <translation>sie sagt nichts über die {} in If, Loop oder Scan, daher entscheidet das andere Werkzeug, was aus ihnen wird</translation>
    </message>
    <message>
        <source>--input and --carry do that, and --frame cuts the audio into the frames that such a model takes</source>
        <translation>Das tun --input und --carry, und --frame teilt das Audio in die Frames, die ein solches Modell erwartet</translation>
    </message>
    <message>
        <source>Such a model also needs the length of its frames</source>
        <translation>Ein solches Modell braucht außerdem die Länge seiner Frames</translation>
    </message>
    <message>
        <source>{}: audio fills one input, but the model has {}. Give the others a constant value, or carry an output into them. {}</source>
        <translation>{}: Audio füllt einen Eingang, aber das Modell hat {}. Geben Sie den anderen einen konstanten Wert oder führen Sie einen Ausgang in sie zurück. {}</translation>
    </message>
    <message>
        <source>inspect runs no model, so --runtime has no effect.</source>
        <translation>inspect führt kein Modell aus, daher hat --runtime keine Wirkung.</translation>
    </message>
    <message>
        <source>validate takes the file as it is, so --shape and --max-opset have no effect.</source>
        <translation>validate nimmt die Datei, wie sie ist, daher haben --shape und --max-opset keine Wirkung.</translation>
    </message>
    <message>
        <source>compare writes no model, so --max-opset has no effect.</source>
        <translation>compare schreibt kein Modell, daher hat --max-opset keine Wirkung.</translation>
    </message>
    <message>
        <source>On the CPU</source>
        <translation>Auf der CPU</translation>
    </message>
    <message>
        <source>the {} backend</source>
        <translation>Backend {}</translation>
    </message>
    <message>
        <source>ONNX Runtime {} on the CPU, from {}.</source>
        <translation>ONNX Runtime {} auf der CPU, aus {}.</translation>
    </message>
    <message>
        <source>{} through {} in ONNX Runtime {}, from {}.</source>
        <translation>{} über {} in ONNX Runtime {}, aus {}.</translation>
    </message>
    <message>
        <source>{} On x86 this backend is a simulator and no device, so it gives no latency.</source>
        <translation>{} Auf x86 ist dieses Backend ein Simulator und kein Gerät, daher liefert es keine Latenz.</translation>
    </message>
    <message>
        <source>It falls back to the CPU.</source>
        <translation>Er fällt auf die CPU zurück.</translation>
    </message>
    <message>
        <source>{} leaves {} to the CPU: {}. Each switch between the two costs time.</source>
        <translation>{} überlässt {} der CPU: {}. Jeder Wechsel zwischen beiden kostet Zeit.</translation>
    </message>
    <message>
        <source>{} will leave {} to the CPU: {}. Each switch between the two costs time.</source>
        <translation>{} wird {} der CPU überlassen: {}. Jeder Wechsel zwischen beiden kostet Zeit.</translation>
    </message>
    <message>
        <source>--runtime measures it on a newer one.</source>
        <translation>--runtime misst es mit einer neueren.</translation>
    </message>
    <message>
        <source>Analysis &gt; Runtime measures it on a newer one.</source>
        <translation>Analyse &gt; Runtime misst es mit einer neueren.</translation>
    </message>
    <message>
        <source>The model has opset {}, and Quantscope&apos;s ONNX Runtime {} knows only up to {}, so it has run the model as that. {}</source>
        <translation>Das Modell hat Opset {}, doch die ONNX Runtime {} von Quantscope kennt Opsets nur bis {} und hat es daher mit diesem ausgeführt. {}</translation>
    </message>
    <message>
        <source>Running on {}</source>
        <translation>Mit {} ausführen</translation>
    </message>
    <message>
        <source> The backend&apos;s figure is the one to trust.</source>
        <translation> Verlassen Sie sich auf den Wert des Backends.</translation>
    </message>
    <message>
        <source>ONNX Runtime&apos;s kernels</source>
        <translation>den Kernels von ONNX Runtime</translation>
    </message>
    <message>
        <source>The output &apos;{}&apos; is worse on {} ({}) than simulated ({}).{}</source>
        <translation>Der Ausgang &apos;{}&apos; ist mit {} ({}) schlechter als simuliert ({}).{}</translation>
    </message>
    <message>
        <source>it cannot give the tensors inside an If, Loop or Scan</source>
        <translation>die Tensoren innerhalb eines If, Loop oder Scan lassen sich damit nicht auslesen</translation>
    </message>
    <message>
        <source>Loading the model into the runtime</source>
        <translation>Modell in die Runtime laden</translation>
    </message>
    <message>
        <source>Compiling for {}</source>
        <translation>Für {} kompilieren</translation>
    </message>
    <message>
        <source>The runtime {}</source>
        <translation>Die Runtime {}</translation>
    </message>
    <message>
        <source>The backend for {} in {}</source>
        <translation>Das Backend für {} in {}</translation>
    </message>
    <message>
        <source>{} cannot load the model</source>
        <translation>{} kann das Modell nicht laden</translation>
    </message>
    <message>
        <source>{} cannot be given the input &apos;{}&apos;, because that holds no numbers</source>
        <translation>{} kann den Eingang &apos;{}&apos; nicht erhalten, weil dieser keine Zahlen enthält</translation>
    </message>
    <message>
        <source>{} cannot run the model</source>
        <translation>{} kann das Modell nicht ausführen</translation>
    </message>
    <message>
        <source>The backend has refused it.</source>
        <translation>Das Backend hat ihn abgelehnt.</translation>
    </message>
    <message>
        <source>{} holds a plug-in provider, but no ONNX Runtime to measure the target {} with</source>
        <translation>{} enthält einen Plug-in-Provider, aber keine ONNX Runtime, mit der sich die Zielplattform {} messen ließe</translation>
    </message>
    <message>
        <source>No provider of ONNX Runtime runs the files of the target {}, so the runtime {} would have no effect</source>
        <translation>Kein Provider von ONNX Runtime führt die Dateien der Zielplattform {} aus, daher hätte die Runtime {} keine Wirkung</translation>
    </message>
    <message>
        <source>{} has no {}, which the target {} needs. That is the library {}{}.so, from the package onnxruntime-{}</source>
        <translation>In {} fehlt {}, den die Zielplattform {} braucht. Das ist die Bibliothek {}{}.so aus dem Paket onnxruntime-{}</translation>
    </message>
    <message>
        <source>The runtime {} does not exist</source>
        <translation>Die Runtime {} existiert nicht</translation>
    </message>
    <message>
        <source>There is no ONNX Runtime in {}. Give a Python environment in which the package onnxruntime is installed, or the library {} itself</source>
        <translation>In {} gibt es keine ONNX Runtime. Geben Sie eine Python-Umgebung an, in der das Paket onnxruntime installiert ist, oder die Bibliothek {} selbst</translation>
    </message>
    <message>
        <source>the helper program {} cannot be started: {}</source>
        <translation>das Hilfsprogramm {} lässt sich nicht starten: {}</translation>
    </message>
    <message>
        <source>. The last that it printed was: {}</source>
        <translation>. Die letzte Ausgabe war: {}</translation>
    </message>
    <message>
        <source>it crashed ({}){}</source>
        <translation>der Prozess ist abgestürzt ({}){}</translation>
    </message>
    <message>
        <source>the highest allowed is {}</source>
        <translation>erlaubt ist höchstens {}</translation>
    </message>
    <message>
        <source>&apos;{}&apos; reaches {:.0f}, and float16 ends at 65504.</source>
        <translation>&apos;{}&apos; erreicht {:.0f}, und float16 endet bei 65504.</translation>
    </message>
    <message>
        <source>{} computes in float16, whose values end at 65504. Beyond that, results are wrong.</source>
        <translation>{} rechnet in float16, dessen Werte bei 65504 enden. Darüber sind die Ergebnisse falsch.</translation>
    </message>
    <message>
        <source>The results of {} would overflow float16, so they are scaled by a power of two.</source>
        <translation>Die Ergebnisse von {} würden in float16 überlaufen, daher werden sie mit einer Zweierpotenz skaliert.</translation>
    </message>
    <message>
        <source>The format {} cannot express FP8. Write the quantized model itself instead</source>
        <translation>Das Format {} kann FP8 nicht ausdrücken. Schreiben Sie stattdessen das quantisierte Modell selbst</translation>
    </message>
    <message>
        <source>The cache holds no weights, and calibration caches end with TensorRT 10. For TensorRT 11 and later, quantize for the target tensorrt instead.</source>
        <translation>Der Cache enthält keine Gewichte, und Kalibrierungs-Caches gibt es nur bis TensorRT 10. Quantisieren Sie ab TensorRT 11 stattdessen für die Zielplattform tensorrt.</translation>
    </message>
    <message>
        <source>The figures come from {} in {}, and not from the tool that reads this file.</source>
        <translation>Die Werte stammen von {} in {} und nicht von dem Werkzeug, das diese Datei liest.</translation>
    </message>
    <message>
        <source>The runtime {} comes from a file, so it was not loaded, and no figure is from it.</source>
        <translation>Die Runtime {} stammt aus einer Datei, daher wurde sie nicht geladen, und kein Wert stammt von ihr.</translation>
    </message>
    <message>
        <source>{} To load it, give it with --runtime.</source>
        <translation>{} Um sie zu laden, geben Sie sie mit --runtime an.</translation>
    </message>
    <message>
        <source>{} To load it, confirm it under Analysis &gt; Runtime.</source>
        <translation>{} Um sie zu laden, bestätigen Sie sie unter Analyse &gt; Runtime.</translation>
    </message>
    <message>
        <source>{} was not written, because it would break the rules of {} at {}. {}</source>
        <translation>{} wurde nicht geschrieben, weil es die Regeln von {} am Knoten {} verletzen würde. {}</translation>
    </message>
    <message>
        <source>The runtime has no effect, because nothing is measured.</source>
        <translation>Die Runtime hat keine Wirkung, weil nichts gemessen wird.</translation>
    </message>
    <message>
        <source>Reading the shapes of the samples</source>
        <translation>Formen der Samples lesen</translation>
    </message>
    <message>
        <source>{} computes float nodes in float16, which is less exact for {} than int16.</source>
        <translation>{} rechnet Float-Knoten in float16, was für {} ungenauer ist als int16.</translation>
    </message>
    <message>
        <source>In simulation, the worst output has {} as marked, and {} with int16.</source>
        <translation>In der Simulation hat der schlechteste Ausgang {} wie markiert und {} mit int16.</translation>
    </message>
    <message>
        <source>The samples have several shapes, so none can be chosen for the model. Give samples in the one shape that you will deploy.</source>
        <translation>Die Samples haben mehrere Formen, daher lässt sich keine für das Modell wählen. Geben Sie Samples in der einen Form an, die Sie beim Deployment verwenden.</translation>
    </message>
    <message>
        <source>Some inputs still have an open shape.</source>
        <translation>Einige Eingänge haben noch eine offene Form.</translation>
    </message>
    <message>
        <source>The samples have several lengths, so the model&apos;s shapes were left open. Shorter ones can be padded.</source>
        <translation>Die Samples haben mehrere Längen, daher blieben die Formen des Modells offen. Kürzere lassen sich auffüllen.</translation>
    </message>
    <message>
        <source>Fix the shapes to those of the largest sample</source>
        <translation>Die Formen auf die des größten Samples festlegen</translation>
    </message>
    <message>
        <source>It runs in FP8, as {}.</source>
        <translation>Er läuft in FP8, als {}.</translation>
    </message>
    <message>
        <source>Its input is scaled by a power of two, so that its result fits float16.</source>
        <translation>Sein Eingang wird mit einer Zweierpotenz skaliert, damit sein Ergebnis in float16 passt.</translation>
    </message>
    <message>
        <source>A copy of its input keeps the backend from merging it into the layer before it, as a coarse table.</source>
        <translation>Eine Kopie seines Eingangs hindert das Backend daran, ihn als grobe Tabelle mit der Schicht davor zu verschmelzen.</translation>
    </message>
    <message>
        <source>{} does not run it, so it falls back to the CPU.</source>
        <translation>{} führt ihn nicht aus, daher fällt er auf die CPU zurück.</translation>
    </message>
    <message>
        <source>Its weight does not divide into whole blocks of a size that {} takes.</source>
        <translation>Sein Gewicht lässt sich nicht in ganze Blöcke einer Größe teilen, die {} akzeptiert.</translation>
    </message>
    <message>
        <source>Its values would overflow float16, which ends at 65504.</source>
        <translation>Seine Werte würden in float16 überlaufen, das bei 65504 endet.</translation>
    </message>
    <message>
        <source>Float16 overflows</source>
        <translation>Float16-Überläufe</translation>
    </message>
    <message>
        <source>&apos;{}&apos; reaches {:.0f}, and float16 ends at 65504, so {} can overflow. Mark {} there.</source>
        <translation>&apos;{}&apos; erreicht {:.0f}, und float16 endet bei 65504, daher droht bei {} ein Überlauf. Markieren Sie dort {}.</translation>
    </message>
    <message>
        <source>{} takes {} activations, not {}</source>
        <translation>{} akzeptiert {}-Aktivierungen, nicht {}</translation>
    </message>
    <message>
        <source>The target {} takes no float16 remainder. Mark single nodes float16 instead</source>
        <translation>Die Zielplattform {} akzeptiert keinen Rest in float16. Markieren Sie stattdessen einzelne Knoten als float16</translation>
    </message>
    <message>
        <source>The remainder has no effect on the target {}.</source>
        <translation>Die Präzision für den Rest hat bei der Zielplattform {} keine Wirkung.</translation>
    </message>
    <message>
        <source>Entropy calibration has no effect on FP8, which gains nothing by clipping.</source>
        <translation>Die Entropie-Kalibrierung hat keine Wirkung auf FP8, das durch Clipping nichts gewinnt.</translation>
    </message>
    <message>
        <source>The block size has no effect: only the weights of matrix products have blocks, and only where they fit.</source>
        <translation>Die Blockgröße hat keine Wirkung: Nur die Gewichte von Matrixprodukten haben Blöcke, und nur dort, wo diese passen.</translation>
    </message>
    <message>
        <source>{} runs float32 nodes in float16, and the figures allow for that. Float16 has 11 significant bits, so the mark int16 is often more exact.</source>
        <translation>{} führt float32-Knoten in float16 aus, und die Werte berücksichtigen das. Float16 hat 11 signifikante Bits, daher ist die Markierung int16 oft genauer.</translation>
    </message>
    <message>
        <source>The model&apos;s shapes have not been fixed as the recipe says. A Pipeline does that</source>
        <translation>Die Formen des Modells wurden nicht so festgelegt, wie es das Rezept verlangt. Das erledigt eine Pipeline</translation>
    </message>
    <message>
        <source>Fix them with --shape, or give samples that all have one shape.</source>
        <translation>Legen Sie sie mit --shape fest, oder geben Sie Samples an, die alle dieselbe Form haben.</translation>
    </message>
    <message>
        <source>{} needs fixed shapes, and leaves to the CPU all that depends on {}. {}</source>
        <translation>{} braucht feste Formen und überlässt der CPU alles, was von {} abhängt. {}</translation>
    </message>
    <message>
        <source>have {} activations, because their kernels take no {} there</source>
        <translation>haben {}-Aktivierungen, weil ihre Kernels dort kein {} akzeptieren</translation>
    </message>
    <message>
        <source>have {} weights, because their kernels take no {}</source>
        <translation>haben {}-Gewichte, weil ihre Kernels kein {} akzeptieren</translation>
    </message>
    <message>
        <source>have one scale for each weight, as their kernels need it for {}</source>
        <translation>haben eine einzige Skalierung pro Gewicht, weil ihre Kernels das für {} brauchen</translation>
    </message>
    <message>
        <source>have a scale per channel, as their kernels need it for {}</source>
        <translation>haben eine Skalierung pro Kanal, weil ihre Kernels das für {} brauchen</translation>
    </message>
    <message>
        <source>have blocks of {}, because larger ones do not divide their weights</source>
        <translation>haben Blöcke der Größe {}, weil größere in ihren Gewichten nicht aufgehen</translation>
    </message>
    <message>
        <source>have no blocks, because none divide their weights</source>
        <translation>haben keine Blöcke, weil keine in ihren Gewichten aufgehen</translation>
    </message>
    <message>
        <source>are not quantized, because their weights do not divide into whole blocks</source>
        <translation>werden nicht quantisiert, weil sich ihre Gewichte nicht in ganze Blöcke teilen lassen</translation>
    </message>
    <message>
        <source>On {}, these nodes {}: {}.</source>
        <translation>Für {} gilt: Diese Knoten {}: {}.</translation>
    </message>
    <message>
        <source>{} is known to give wrong results for the attributes of {}, and the simulation does not show that. Measure on the backend itself, or export the model with other attributes.</source>
        <translation>{} liefert für die Attribute von {} bekanntermaßen falsche Ergebnisse, und die Simulation zeigt das nicht. Messen Sie auf dem Backend selbst, oder exportieren Sie das Modell mit anderen Attributen.</translation>
    </message>
    <message>
        <source>{} computes only in integers, and has no integer kernel for {}. Choose a later chip</source>
        <translation>{} rechnet nur in Integer und hat keinen Integer-Kernel für {}. Wählen Sie einen neueren Chip</translation>
    </message>
    <message>
        <source>FP8 and a float16 remainder need opset {}, but the highest allowed is {}</source>
        <translation>FP8 und ein Rest in float16 brauchen Opset {}, erlaubt ist aber höchstens {}</translation>
    </message>
    <message>
        <source>4-bit weights and blocks need opset {}, but the highest allowed is {}</source>
        <translation>4-Bit-Gewichte und Blöcke brauchen Opset {}, erlaubt ist aber höchstens {}</translation>
    </message>
    <message>
        <source>Standard Q and DQ take 16 bits only from opset {} on, so the file has those of the domain com.microsoft. Not every converter reads them.</source>
        <translation>Q und DQ des Standards akzeptieren 16 Bit erst ab Opset {}, daher enthält die Datei die der Domäne com.microsoft. Nicht jeder Konverter liest sie.</translation>
    </message>
    <message>
        <source>The override of &apos;{}&apos; does not set its type, because the kernel that reads it takes it as {}.</source>
        <translation>Der Override von &apos;{}&apos; legt dessen Typ nicht fest, weil der lesende Kernel den Tensor als {} erwartet.</translation>
    </message>
    <message>
        <source>{} takes {} weights only with a scale per channel</source>
        <translation>{} akzeptiert {}-Gewichte nur mit einer Skalierung pro Kanal</translation>
    </message>
    <message>
        <source>{} takes only whole blocks, and {} does not divide into blocks of {}</source>
        <translation>{} akzeptiert nur ganze Blöcke, und {} lässt sich nicht in Blöcke der Größe {} teilen</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a shape of sizes above 0, such as 1x3x224x224</source>
        <translation>&apos;{}&apos; ist keine Form aus Größen über 0, wie etwa 1x3x224x224</translation>
    </message>
    <message>
        <source>the shape {} has more values than a sample may have, which is {}</source>
        <translation>die Form {} hat mehr Werte, als ein Sample haben darf, nämlich höchstens {}</translation>
    </message>
    <message>
        <source>the name is empty</source>
        <translation>der Name ist leer</translation>
    </message>
    <message>
        <source>The target&apos;s chip. qnn-htp has {} (v73)</source>
        <translation>Der Chip der Zielplattform. qnn-htp hat {} (v73)</translation>
    </message>
    <message>
        <source>Fix the shape of an input, or without a name of all inputs whose shape is open. Repeatable</source>
        <translation>Die Form eines Eingangs festlegen, oder ohne Namen die aller Eingänge mit offener Form. Wiederholbar</translation>
    </message>
    <message>
        <source>expected a number from 13 to 99</source>
        <translation>erwartet wurde eine Zahl von 13 bis 99</translation>
    </message>
    <message>
        <source>Write no newer opset than this, for a converter that stops there</source>
        <translation>Kein neueres Opset als dieses schreiben, für einen Konverter, der nur so weit reicht</translation>
    </message>
    <message>
        <source>For tensorrt: float32 or float16 for all that is not quantized (float16 beside FP8 activations)</source>
        <translation>Für tensorrt: float32 oder float16 für alles, was nicht quantisiert wird (float16 bei FP8-Aktivierungen)</translation>
    </message>
    <message>
        <source>the path is empty</source>
        <translation>der Pfad ist leer</translation>
    </message>
    <message>
        <source>Measure with the ONNX Runtime, and the plug-in providers, of this Python environment or library</source>
        <translation>Mit der ONNX Runtime und den Plug-in-Providern dieser Python-Umgebung oder Bibliothek messen</translation>
    </message>
    <message>
        <source>Set nodes to float32, float16, int16, int8 or fp8, or name their weights and activations apart: w16a16, w8a16, w4a16, w8a8, w4a8, w8 or w4. Repeatable; later wins. PATTERN is a glob over node names, re:REGEX, op:TYPE,..., block:KIND,..., nodes:NAME,... or between:FIRST..LAST</source>
        <translation>Knoten auf float32, float16, int16, int8 oder fp8 setzen, oder ihre Gewichte und Aktivierungen getrennt angeben: w16a16, w8a16, w4a16, w8a8, w4a8, w8 oder w4. Wiederholbar; spätere gewinnen. PATTERN ist ein Glob über Knotennamen, re:REGEX, op:TYPE,..., block:KIND,..., nodes:NAME,... oder between:FIRST..LAST</translation>
    </message>
    <message>
        <source>It lies inside an If, Loop or Scan.</source>
        <translation>Er liegt innerhalb eines If, Loop oder Scan.</translation>
    </message>
    <message>
        <source>Its tensors have no fixed shape.</source>
        <translation>Seine Tensoren haben keine feste Form.</translation>
    </message>
    <message>
        <source>inputs are counted from 0</source>
        <translation>Eingänge werden ab 0 gezählt</translation>
    </message>
    <message>
        <source>of the value of its attribute {}</source>
        <translation>der Wert seines Attributs {} nicht unterstützt wird</translation>
    </message>
    <message>
        <source>its input has {} axes</source>
        <translation>sein Eingang {} Achsen hat</translation>
    </message>
    <message>
        <source>its input is {}</source>
        <translation>sein Eingang {} ist</translation>
    </message>
    <message>
        <source>of the number of its inputs or outputs</source>
        <translation>die Anzahl seiner Ein- oder Ausgänge nicht unterstützt wird</translation>
    </message>
    <message>
        <source>its input &apos;{}&apos; is computed as the model runs</source>
        <translation>sein Eingang &apos;{}&apos; erst zur Laufzeit berechnet wird</translation>
    </message>
    <message>
        <source>its input &apos;{}&apos; is a constant</source>
        <translation>sein Eingang &apos;{}&apos; eine Konstante ist</translation>
    </message>
    <message>
        <source>of the value of its input &apos;{}&apos;</source>
        <translation>der Wert seines Eingangs &apos;{}&apos; nicht unterstützt wird</translation>
    </message>
    <message>
        <source>{} has no {}.</source>
        <translation>{} hat kein {}.</translation>
    </message>
    <message>
        <source>of this combination of attributes</source>
        <translation>diese Kombination von Attributen nicht unterstützt wird</translation>
    </message>
    <message>
        <source>it takes no tensor with {} axes</source>
        <translation>Tensoren mit {} Achsen nicht akzeptiert werden</translation>
    </message>
    <message>
        <source>it takes no float64</source>
        <translation>float64 nicht akzeptiert wird</translation>
    </message>
    <message>
        <source>{} does not run this {}, because {}.</source>
        <translation>{} führt diesen {}-Knoten nicht aus, weil {}.</translation>
    </message>
    <message>
        <source>FP8 activations belong under float8, and no others do</source>
        <translation>FP8-Aktivierungen gehören unter float8, und nur sie</translation>
    </message>
    <message>
        <source>expected a word of letters, digits, - and _</source>
        <translation>erwartet wurde ein Wort aus Buchstaben, Ziffern, - und _</translation>
    </message>
    <message>
        <source>a target file may not name a path</source>
        <translation>eine Zielplattform-Datei darf keinen Pfad nennen</translation>
    </message>
    <message>
        <source>expected an object</source>
        <translation>erwartet wurde ein Objekt</translation>
    </message>
    <message>
        <source>The chip {}</source>
        <translation>Der Chip {}</translation>
    </message>
    <message>
        <source>The target {} has no chips to choose from, so the chip {} would have no effect</source>
        <translation>Die Zielplattform {} hat keine Chips zur Auswahl, daher hätte der Chip {} keine Wirkung</translation>
    </message>
    <message>
        <source>The target {} has no chip &apos;{}&apos;. It has {}</source>
        <translation>Die Zielplattform {} hat keinen Chip &apos;{}&apos;. Sie hat {}</translation>
    </message>
    <message numerus="yes">
        <source>{} GELUs</source>
        <translation>
            <numerusform>{} GELU</numerusform>
            <numerusform>{} GELUs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{} LayerNorms</source>
        <translation>
            <numerusform>{} LayerNorm</numerusform>
            <numerusform>{} LayerNorms</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{} RMSNorms</source>
        <translation>
            <numerusform>{} RMSNorm</numerusform>
            <numerusform>{} RMSNorms</numerusform>
        </translation>
    </message>
    <message>
        <source>Fixed the shape of {}.</source>
        <translation>Die Form von {} wurde festgelegt.</translation>
    </message>
    <message>
        <source>Computed in advance what follows from the fixed shapes.</source>
        <translation>Was aus den festen Formen folgt, wurde vorab berechnet.</translation>
    </message>
    <message>
        <source>The highest opset cannot be {}</source>
        <translation>Das höchste Opset kann nicht {} sein</translation>
    </message>
    <message>
        <source>Fused {} for the target. A mark on any node of one applies to all of it.</source>
        <translation>Für die Zielplattform fusioniert: {}. Eine Markierung an einem Knoten gilt jeweils für den ganzen Block.</translation>
    </message>
    <message numerus="yes">
        <source>{} blocks</source>
        <translation>
            <numerusform>{} Block</numerusform>
            <numerusform>{} Blöcke</numerusform>
        </translation>
    </message>
    <message>
        <source>Left {} written out, because the fused operators need a later opset.</source>
        <translation>Nicht fusioniert: {}, weil die fusionierten Operatoren ein neueres Opset brauchen.</translation>
    </message>
    <message>
        <source>Raised the attention masks to -10000, which float16 holds.</source>
        <translation>Die Attention-Masken wurden auf -10000 angehoben, was float16 darstellen kann.</translation>
    </message>
    <message>
        <source>Wrote Softplus and Mish with Sigmoid, because the target&apos;s own are unreliable.</source>
        <translation>Softplus und Mish wurden mit Sigmoid geschrieben, weil die der Zielplattform unzuverlässig sind.</translation>
    </message>
    <message>
        <source>Wrote each Clip that excludes zero as Max and Min, because the target computes it wrongly.</source>
        <translation>Jedes Clip, das die Null ausschließt, wurde als Max und Min geschrieben, weil die Zielplattform es falsch berechnet.</translation>
    </message>
    <message>
        <source>The input &apos;{}&apos; has the shape {}, so it cannot be fixed to {}</source>
        <translation>Der Eingang &apos;{}&apos; hat die Form {} und lässt sich daher nicht auf {} festlegen</translation>
    </message>
    <message>
        <source>A shape is given for &apos;{}&apos;, but the model&apos;s inputs are {}</source>
        <translation>Für &apos;{}&apos; ist eine Form angegeben, aber die Eingänge des Modells sind {}</translation>
    </message>
    <message>
        <source>{} has no wider precision for tuning to give to a node</source>
        <translation>{} hat keine höhere Präzision, die das Tuning einem Knoten geben könnte</translation>
    </message>
    <message>
        <source>Tuning: confirming on {}</source>
        <translation>Tuning: mit {} bestätigen</translation>
    </message>
    <message>
        <source>. Your runtime has confirmed that, where the search had found {}</source>
        <translation>. Ihre Runtime hat das bestätigt; die Suche hatte {} ergeben</translation>
    </message>
    <message>
        <source>Its input is {}, but must be one of {}.</source>
        <translation>Sein Eingang ist {}, muss aber einen dieser Typen haben: {}.</translation>
    </message>
    <message>
        <source>Its {} weight must have a scale per channel.</source>
        <translation>Sein {}-Gewicht muss eine Skalierung pro Kanal haben.</translation>
    </message>
    <message>
        <source>Its weight of {} does not divide into whole blocks of {}, in rows of an even length.</source>
        <translation>Sein Gewicht von {} lässt sich nicht in ganze Blöcke der Größe {} teilen, in Zeilen gerader Länge.</translation>
    </message>
    <message>
        <source>In 8 bits</source>
        <translation>In 8 Bit</translation>
    </message>
    <message>
        <source>{}: {} on {}, {} simulated</source>
        <translation>{}: {} mit {}, {} simuliert</translation>
    </message>
    <message>
        <source>Partitions</source>
        <translation>Partitionen</translation>
    </message>
    <message>
        <source>{} on {}, and {} on the CPU</source>
        <translation>{} auf {} und {} auf der CPU</translation>
    </message>
    <message>
        <source>Runtime</source>
        <translation>Runtime</translation>
    </message>
    <message>
        <source>8 bits</source>
        <translation>8 Bit</translation>
    </message>
    <message>
        <source>integers</source>
        <translation>Integer</translation>
    </message>
    <message>
        <source>{} of {} convolutions and matrix products run in {} ({})</source>
        <translation>{} von {} Faltungen und Matrixprodukten in {} ({})</translation>
    </message>
    <message>
        <source>These nodes hold no matrix products, so 16 bits cost little there.</source>
        <translation>Diese Knoten enthalten keine Matrixprodukte, daher kosten 16 Bit dort wenig.</translation>
    </message>
    <message>
        <source>{} is on a transformer&apos;s residual stream. In 8 bits, the errors of all layers add up there.</source>
        <translation>{} liegt auf dem Residualstrom eines Transformers. In 8 Bit summieren sich dort die Fehler aller Schichten.</translation>
    </message>
    <message>
        <source>The model does not load with the shapes of the samples fixed, because it has a branch for other shapes. Export it for one shape alone.</source>
        <translation>Das Modell lässt sich mit den festen Formen der Samples nicht laden, weil es einen Zweig für andere Formen hat. Exportieren Sie es für nur eine Form.</translation>
    </message>
    <message>
        <source>It carries a transformer&apos;s residual stream, which every layer would round again.</source>
        <translation>Er trägt den Residualstrom eines Transformers, den jede Schicht erneut runden würde.</translation>
    </message>
    <message>
        <source>Residual streams</source>
        <translation>Residualströme</translation>
    </message>
    <message>
        <source>{} computes {} less exactly than the simulation shows. Measure on the backend itself.</source>
        <translation>{} berechnet {} ungenauer, als die Simulation zeigt. Messen Sie auf dem Backend selbst.</translation>
    </message>
    <message>
        <source>expected a number from 0 to {}</source>
        <translation>erwartet wurde eine Zahl von 0 bis {}</translation>
    </message>
    <message>
        <source>The shapes cannot be fixed, because a branch of the model does not take them</source>
        <translation>Die Formen lassen sich nicht festlegen, weil ein Zweig des Modells sie nicht annimmt</translation>
    </message>
    <message>
        <source>Wrote GroupNormalization with InstanceNormalization, because the target cannot load it.</source>
        <translation>GroupNormalization wurde mit InstanceNormalization geschrieben, weil die Zielplattform es nicht laden kann.</translation>
    </message>
    <message>
        <source>Merged axes where the target takes fewer of them.</source>
        <translation>Achsen wurden zusammengelegt, wo die Zielplattform weniger davon annimmt.</translation>
    </message>
    <message>
        <source>{} may not reach the predicted {}, because its own rounding is not simulated. That matters above {:.0f} dB. Measure on the backend itself.</source>
        <translation>{} erreicht die vorhergesagten {} womöglich nicht, weil seine eigene Rundung nicht simuliert wird. Das fällt über {:.0f} dB ins Gewicht. Messen Sie auf dem Backend selbst.</translation>
    </message>
    <message>
        <source>Fix the shapes of the inputs, or the model will run on the CPU and not on the target.</source>
        <translation>Legen Sie die Formen der Eingänge fest, sonst läuft das Modell auf der CPU und nicht auf der Zielplattform.</translation>
    </message>
    <message>
        <source>The target {} has no {} weights in {} mode, but it has them in weight-only mode</source>
        <translation>Die Zielplattform {} hat keine {}-Gewichte im Modus {}, wohl aber im Modus weight-only</translation>
    </message>
    <message>
        <source>have {} activations, to match their weights or the other nodes</source>
        <translation>haben {}-Aktivierungen, passend zu ihren Gewichten oder den anderen Knoten</translation>
    </message>
    <message>
        <source>{} is known to give wrong results for {} in float, and the simulation does not show that. Mark int16 there.</source>
        <translation>{} liefert für {} in Float bekanntermaßen falsche Ergebnisse, und die Simulation zeigt das nicht. Markieren Sie dort int16.</translation>
    </message>
    <message>
        <source>A copy of its gate keeps the backend from merging the two into a kernel that can be wrong.</source>
        <translation>Eine Kopie seines Gates hindert das Backend daran, beide zu einem Kernel zu verschmelzen, der falsch rechnen kann.</translation>
    </message>
    <message>
        <source>Its kernel, {}, takes no weights of that width.</source>
        <translation>Sein Kernel, {}, nimmt keine Gewichte dieser Breite an.</translation>
    </message>
    <message>
        <source> That says nothing about the target. The file is not meant for a CPU, where its weights can saturate. To try it on one, switch the optimizations off.</source>
        <translation>Das sagt nichts über die Zielplattform aus. Die Datei ist nicht für eine CPU gedacht, auf der ihre Gewichte sättigen können. Um sie dort auszuprobieren, schalten Sie die Optimierungen aus.</translation>
    </message>
    <message>
        <source>Rule {} marks it.</source>
        <translation>Regel {} markiert ihn.</translation>
    </message>
    <message>
        <source>Rule {}, {}, marks it.</source>
        <translation>Regel {}, {}, markiert ihn.</translation>
    </message>
    <message>
        <source>It is rounded behind the {} that follows.</source>
        <translation>Er wird hinter dem folgenden {} gerundet.</translation>
    </message>
    <message>
        <source>It would overflow float16, so the model holds it divided by {}.</source>
        <translation>Er würde in float16 überlaufen, daher enthält das Modell ihn durch {} geteilt.</translation>
    </message>
    <message>
        <source>Its scale is the input&apos;s times the weight&apos;s.</source>
        <translation>Seine Skalierung ist das Produkt der Skalierungen von Eingang und Gewicht.</translation>
    </message>
    <message>
        <source>An override decides its encoding.</source>
        <translation>Ein Override bestimmt sein Encoding.</translation>
    </message>
    <message>
        <source>Its range ends well below the lowest attention score, and the mask saturates there.</source>
        <translation>Sein Wertebereich endet deutlich unter dem niedrigsten Attention-Score, und die Maske geht dort in die Sättigung.</translation>
    </message>
    <message>
        <source>The recipe sets its range.</source>
        <translation>Das Rezept legt seinen Wertebereich fest.</translation>
    </message>
    <message>
        <source>The kernel demands this range.</source>
        <translation>Der Kernel verlangt diesen Wertebereich.</translation>
    </message>
    <message>
        <source>Open on this page</source>
        <translation>Mit dieser Seite öffnen</translation>
    </message>
    <message>
        <source>The window&apos;s size in pixels, such as 1600x960</source>
        <translation>Die Fenstergröße in Pixeln, etwa 1600x960</translation>
    </message>
    <message>
        <source>The file is {} larger than it needs to be, because it stores some weights twice. The copies are named {}.</source>
        <translation>Die Datei ist um {} größer als nötig, weil sie manche Gewichte doppelt speichert. Die Kopien heißen {}.</translation>
    </message>
    <message>
        <source>x86 CPUs without VNNI, such as AMD&apos;s before Zen 4</source>
        <translation>x86-CPUs ohne VNNI, etwa denen von AMD vor Zen 4</translation>
    </message>
    <message>
        <source>Sums overflow in {} on {}.</source>
        <translation>Summen laufen über: {} auf {}.</translation>
    </message>
    <message>
        <source>The node &apos;{}&apos; is worst, with {:.3g}% wrong results.</source>
        <translation>Am schlimmsten trifft es den Knoten „{}“, mit {:.3g}% falschen Ergebnissen.</translation>
    </message>
    <message>
        <source>Sums can overflow in {} on {}.</source>
        <translation>Summen können überlaufen: {} auf {}.</translation>
    </message>
    <message>
        <source>That does not happen on these samples.</source>
        <translation>Bei diesen Samples geschieht das nicht.</translation>
    </message>
    <message>
        <source>The default weights and uint8 weights never overflow.</source>
        <translation>Die Standardgewichte und uint8-Gewichte laufen nie über.</translation>
    </message>
    <message>
        <source>In &apos;{}&apos;, {} of {} pairs of neighbouring weights add up to more than 128.</source>
        <translation>In „{}“ ergeben {} von {} Paaren benachbarter Gewichte zusammen mehr als 128.</translation>
    </message>
    <message>
        <source>The plan has it in float. It only moves values, so the runtime rounds them before it and not behind it, with the same result.</source>
        <translation>Im Plan bleibt er in Float. Er verschiebt nur Werte, daher rundet die Runtime sie vor statt hinter ihm, mit demselben Ergebnis.</translation>
    </message>
    <message>
        <source>it may not be negative</source>
        <translation>es darf nicht negativ sein</translation>
    </message>
    <message>
        <source>in its input</source>
        <translation>im Eingang</translation>
    </message>
    <message>
        <source>in its output</source>
        <translation>im Ausgang</translation>
    </message>
    <message>
        <source>in its weights</source>
        <translation>in den Gewichten</translation>
    </message>
    <message>
        <source>because {} channels {} are up to {} times as wide as all the others, and stretch their {}-bit range.</source>
        <translation>weil {} Kanäle {} bis zu {}-mal so breit sind wie alle anderen und deren {}-Bit-Bereich dehnen.</translation>
    </message>
    <message>
        <source>because channel {} {} is {} times as wide as all the others, and stretches their {}-bit range.</source>
        <translation>weil Kanal {} {} {}-mal so breit ist wie alle anderen und deren {}-Bit-Bereich dehnt.</translation>
    </message>
    <message>
        <source>because channel {} {} is {} times as wide as the others, and the {}-bit range cuts it off.</source>
        <translation>weil Kanal {} {} {}-mal so breit ist wie die anderen und der {}-Bit-Bereich ihn abschneidet.</translation>
    </message>
    <message>
        <source>because channel {} {} is {} times as wide as the typical one, which is left with a small part of the {}-bit range.</source>
        <translation>weil Kanal {} {} {}-mal so breit ist wie ein typischer, dem nur ein kleiner Teil des {}-Bit-Bereichs bleibt.</translation>
    </message>
    <message>
        <source>because 99% of the values {} need a range that is {} times narrower than their {}-bit range.</source>
        <translation>weil 99% der Werte {} mit einem Bereich auskämen, der {}-mal schmaler ist als ihr {}-Bit-Bereich.</translation>
    </message>
    <message>
        <source>because some values {} lie outside the calibrated range, and are cut off.</source>
        <translation>weil einige Werte {} außerhalb des kalibrierten Bereichs liegen und abgeschnitten werden.</translation>
    </message>
    <message>
        <source>because the values {} have only {} bits.</source>
        <translation>weil die Werte {} nur {} Bit haben.</translation>
    </message>
    <message>
        <source>because the values {} are rounded to {} bits, which leaves them {:.0f} dB. No channel stands out.</source>
        <translation>weil die Werte {} auf {} Bit gerundet werden, was ihnen {:.0f} dB lässt. Kein Kanal fällt auf.</translation>
    </message>
    <message>
        <source>mostly because the values {} are rounded to {} bits.</source>
        <translation>vor allem weil die Werte {} auf {} Bit gerundet werden.</translation>
    </message>
    <message>
        <source>It causes {} of the error.</source>
        <translation>Hier entstehen {} des Fehlers.</translation>
    </message>
    <message>
        <source>It causes {} of the error,</source>
        <translation>Hier entstehen {} des Fehlers,</translation>
    </message>
    <message>
        <source>{} arises in {}, {}</source>
        <translation>{} entstehen in {}, {}</translation>
    </message>
    <message>
        <source>The runtime&apos;s kernels cause {} of the error, and the Findings tab says how. These shares divide only the rest.</source>
        <translation>Die Kernel der Runtime verursachen {} des Fehlers; wie, steht unter „Befunde“. Diese Anteile teilen nur den Rest auf.</translation>
    </message>
    <message>
        <source>The shares leave out {}, because this file has rescaled their channels or hides their scales.</source>
        <translation>In den Anteilen fehlen {}, weil diese Datei ihre Kanäle umskaliert hat oder ihre Skalen verbirgt.</translation>
    </message>
    <message>
        <source>Each rounding was simulated alone on {}, and judged by the task&apos;s loss.</source>
        <translation>Jede Rundung wurde einzeln simuliert ({}) und nach dem Verlust der Aufgabe beurteilt.</translation>
    </message>
    <message>
        <source>Each rounding was simulated alone on {}.</source>
        <translation>Jede Rundung wurde einzeln simuliert ({}).</translation>
    </message>
    <message>
        <source>Keep it in {}</source>
        <translation>In {} lassen</translation>
    </message>
    <message>
        <source>Nothing in it is rounded to integers, and its weights take more room.</source>
        <translation>Nichts darin wird auf Ganzzahlen gerundet, und die Gewichte brauchen mehr Platz.</translation>
    </message>
    <message>
        <source>Give it 16 bits throughout</source>
        <translation>Durchgehend 16 Bit geben</translation>
    </message>
    <message>
        <source>It stays in integers, with 16 bits for its weights and its activations.</source>
        <translation>Es bleibt ganzzahlig, mit 16 Bit für Gewichte und Aktivierungen.</translation>
    </message>
    <message>
        <source>Give its activations 16 bits</source>
        <translation>Den Aktivierungen 16 Bit geben</translation>
    </message>
    <message>
        <source>It stays in integers, and the file does not grow.</source>
        <translation>Es bleibt ganzzahlig, und die Datei wächst nicht.</translation>
    </message>
    <message>
        <source>Give its weights 8 bits</source>
        <translation>Den Gewichten 8 Bit geben</translation>
    </message>
    <message>
        <source>Only these weights take more room.</source>
        <translation>Nur diese Gewichte brauchen mehr Platz.</translation>
    </message>
    <message>
        <source>Keep its activations in float</source>
        <translation>Aktivierungen in Float lassen</translation>
    </message>
    <message>
        <source>The weights stay in 8 bits, so the file does not grow.</source>
        <translation>Die Gewichte behalten 8 Bit, daher wächst die Datei nicht.</translation>
    </message>
    <message numerus="yes">
        <source>{} rules</source>
        <translation>
            <numerusform>{} Regel</numerusform>
            <numerusform>{} Regeln</numerusform>
        </translation>
    </message>
    <message>
        <source>Adds {}.</source>
        <translation>Fügt {} hinzu.</translation>
    </message>
    <message>
        <source>layer {}</source>
        <translation>Schicht {}</translation>
    </message>
    <message>
        <source>layers {}</source>
        <translation>den Schichten {}</translation>
    </message>
    <message>
        <source>Only in {}</source>
        <translation>Nur in {}</translation>
    </message>
    <message>
        <source>The same fix, for {} of the error.</source>
        <translation>Dieselbe Abhilfe, für {} des Fehlers.</translation>
    </message>
    <message>
        <source>{} in {}</source>
        <translation>{} in {}</translation>
    </message>
    <message>
        <source>Fix {} causes together</source>
        <translation>{} Ursachen zugleich beheben</translation>
    </message>
    <message>
        <source>{} cause {} of the error.</source>
        <translation>{} verursachen {} des Fehlers.</translation>
    </message>
    <message>
        <source>Give all activations 16 bits</source>
        <translation>Allen Aktivierungen 16 Bit geben</translation>
    </message>
    <message>
        <source>The whole model stays in integers, but each layer does twice the work.</source>
        <translation>Das ganze Modell bleibt ganzzahlig, aber jede Schicht hat die doppelte Arbeit.</translation>
    </message>
    <message>
        <source>Changes the type of the activations.</source>
        <translation>Ändert den Typ der Aktivierungen.</translation>
    </message>
    <message>
        <source>Quantize dynamically</source>
        <translation>Dynamisch quantisieren</translation>
    </message>
    <message>
        <source>Each layer measures the range of its input as it runs, and all else stays in float.</source>
        <translation>Jede Schicht misst den Bereich ihres Eingangs zur Laufzeit, alles andere bleibt in Float.</translation>
    </message>
    <message>
        <source>Changes the mode.</source>
        <translation>Ändert den Modus.</translation>
    </message>
    <message>
        <source>Quantize weights only</source>
        <translation>Nur Gewichte quantisieren</translation>
    </message>
    <message>
        <source>Every layer runs in float. The file stays small, but do not expect it to be faster.</source>
        <translation>Jede Schicht rechnet in Float. Die Datei bleibt klein, wird aber kaum schneller.</translation>
    </message>
    <message>
        <source>no integers at all</source>
        <translation>gar keine Ganzzahlen</translation>
    </message>
    <message>
        <source>{}-bit weights, float activations</source>
        <translation>{}-Bit-Gewichte, Float-Aktivierungen</translation>
    </message>
    <message>
        <source>{}-bit weights, {}-bit activations</source>
        <translation>{}-Bit-Gewichte, {}-Bit-Aktivierungen</translation>
    </message>
    <message>
        <source>It hardly helps.</source>
        <translation>Das hilft kaum.</translation>
    </message>
    <message>
        <source>It is the cheapest fix that is good enough.</source>
        <translation>Das ist die günstigste Abhilfe, die genügt.</translation>
    </message>
    <message>
        <source>It gains the most for its cost.</source>
        <translation>Das bringt für seine Kosten am meisten.</translation>
    </message>
    <message>
        <source>The result is good already</source>
        <translation>Das Ergebnis ist schon gut</translation>
    </message>
    <message>
        <source>Your goal is met already</source>
        <translation>Ihre Vorgabe ist schon erfüllt</translation>
    </message>
    <message>
        <source>Good means {}</source>
        <translation>Gut heißt {}</translation>
    </message>
    <message>
        <source>The goal is {}</source>
        <translation>Die Vorgabe ist {}</translation>
    </message>
    <message>
        <source>in {}</source>
        <translation>in {}</translation>
    </message>
    <message>
        <source>One role causes {} of the error</source>
        <translation>Eine Rolle verursacht {} des Fehlers</translation>
    </message>
    <message>
        <source>Two roles cause {} of the error</source>
        <translation>Zwei Rollen verursachen {} des Fehlers</translation>
    </message>
    <message>
        <source>Three roles cause {} of the error</source>
        <translation>Drei Rollen verursachen {} des Fehlers</translation>
    </message>
    <message>
        <source>One module causes {} of the error</source>
        <translation>Ein Modul verursacht {} des Fehlers</translation>
    </message>
    <message>
        <source>Two modules cause {} of the error</source>
        <translation>Zwei Module verursachen {} des Fehlers</translation>
    </message>
    <message>
        <source>Three modules cause {} of the error</source>
        <translation>Drei Module verursachen {} des Fehlers</translation>
    </message>
    <message>
        <source>One node causes {} of the error</source>
        <translation>Ein Knoten verursacht {} des Fehlers</translation>
    </message>
    <message>
        <source>Two nodes cause {} of the error</source>
        <translation>Zwei Knoten verursachen {} des Fehlers</translation>
    </message>
    <message>
        <source>Three nodes cause {} of the error</source>
        <translation>Drei Knoten verursachen {} des Fehlers</translation>
    </message>
    <message>
        <source>The kernels cause {} of the error</source>
        <translation>Die Kernel verursachen {} des Fehlers</translation>
    </message>
    <message>
        <source>The simulation does not have that error</source>
        <translation>Die Simulation hat diesen Fehler nicht</translation>
    </message>
    <message>
        <source>No rounding causes any error</source>
        <translation>Keine Rundung verursacht einen Fehler</translation>
    </message>
    <message>
        <source>The roundings of this file could not be measured</source>
        <translation>Die Rundungen dieser Datei ließen sich nicht messen</translation>
    </message>
    <message>
        <source>The error is spread over many nodes</source>
        <translation>Der Fehler verteilt sich auf viele Knoten</translation>
    </message>
    <message>
        <source>Most in {}: {}</source>
        <translation>Am meisten in {}: {}</translation>
    </message>
    <message>
        <source>Channel {} reaches {:.3g}</source>
        <translation>Kanal {} erreicht {:.3g}</translation>
    </message>
    <message>
        <source>Channel {} reaches {:.3g} at “{}”</source>
        <translation>Kanal {} erreicht {:.3g} bei „{}“</translation>
    </message>
    <message>
        <source>Channel {} is off by up to {:.2g}</source>
        <translation>Kanal {} weicht um bis zu {:.2g} ab</translation>
    </message>
    <message>
        <source>The {}-bit range cuts it off at {:.3g}.</source>
        <translation>Der {}-Bit-Bereich schneidet ihn bei {:.3g} ab.</translation>
    </message>
    <message>
        <source>It stretches the {}-bit range for all.</source>
        <translation>Er dehnt den {}-Bit-Bereich für alle.</translation>
    </message>
    <message numerus="yes">
        <source>{} channels</source>
        <translation>
            <numerusform>{} Kanal</numerusform>
            <numerusform>{} Kanäle</numerusform>
        </translation>
    </message>
    <message>
        <source>The other {} stay within {:.3g}, which is {} of the range.</source>
        <translation>Die übrigen {} bleiben bis {:.3g}, also bei {} des Bereichs.</translation>
    </message>
    <message>
        <source>The other {} stay within {:.3g}.</source>
        <translation>Die übrigen {} bleiben bis {:.3g}.</translation>
    </message>
    <message>
        <source>With only {} quantized, the worst samples keep about {:.0f}% of their error, mostly through its {}.{}</source>
        <translation>Ist nur {} quantisiert, behalten die schlechtesten Samples etwa {:.0f}% ihres Fehlers, vor allem durch seine {}.{}</translation>
    </message>
    <message>
        <source>--sensitivity measures each node&apos;s part.</source>
        <translation>--sensitivity misst den Anteil jedes Knotens.</translation>
    </message>
    <message>
        <source>The Explain page measures each node&apos;s part.</source>
        <translation>Die Seite „Ursachen“ misst den Anteil jedes Knotens.</translation>
    </message>
    <message>
        <source>Its rounding alone leaves about {:.0f} dB. {}</source>
        <translation>Seine Rundung allein lässt etwa {:.0f} dB übrig. {}</translation>
    </message>
    <message>
        <source>Channel {} reaches {:.3g}. A typical channel reaches {:.3g}, and so spans {:.2g} steps.</source>
        <translation>Kanal {} erreicht {:.3g}. Ein typischer Kanal erreicht {:.3g} und umfasst damit {:.2g} Stufen.</translation>
    </message>
    <message>
        <source>Raise the effort to standard</source>
        <translation>Aufwand auf Standard erhöhen</translation>
    </message>
    <message>
        <source>Most channels of the tensor &apos;{}&apos; get only a few of the 256 steps, because a few others are far wider.{}</source>
        <translation>Die meisten Kanäle des Tensors „{}“ erhalten nur wenige der 256 Stufen, weil einige andere viel breiter sind.{}</translation>
    </message>
    <message>
        <source>The tensor &apos;{}&apos; loses much of its signal to clipping.{}</source>
        <translation>Der Tensor „{}“ verliert viel Signal durch Clipping.{}</translation>
    </message>
    <message>
        <source>Use default weights</source>
        <translation>Standardgewichte verwenden</translation>
    </message>
    <message>
        <source>The kernels first depart from the simulation at the node &apos;{}&apos;, where the two agree only to {}.</source>
        <translation>Die Kernel weichen zuerst am Knoten „{}“ von der Simulation ab, wo beide nur auf {} übereinstimmen.</translation>
    </message>
    <message>
        <source>The model gains little speed, because float nodes between integer ones, such as &apos;{}&apos;, need conversions.</source>
        <translation>Das Modell wird kaum schneller, weil Float-Knoten zwischen Integer-Knoten, etwa „{}“, Konvertierungen brauchen.</translation>
    </message>
    <message>
        <source>{} About {:.0f}% of that float time goes into {}.</source>
        <translation>{} Etwa {:.0f}% dieser Float-Zeit entfallen auf {}.</translation>
    </message>
    <message>
        <source>part of an integer kernel</source>
        <translation>Teil eines Integer-Kernels</translation>
    </message>
    <message>
        <source>{}, not rounded</source>
        <translation>{}, nicht gerundet</translation>
    </message>
    <message>
        <source>{}, a scale for each block of {}</source>
        <translation>{}, eine Skalierung je Block von {}</translation>
    </message>
    <message>
        <source>{}, a scale for each of {} channels</source>
        <translation>{}, je eine Skalierung für {} Kanäle</translation>
    </message>
    <message>
        <source>{}, from {:.4g} to {:.4g}</source>
        <translation>{}, von {:.4g} bis {:.4g}</translation>
    </message>
    <message>
        <source> To quantize all that the NPU can, switch to the target Qualcomm HTP.</source>
        <translation> Um alles zu quantisieren, was die NPU kann, wechseln Sie zur Zielplattform Qualcomm HTP.</translation>
    </message>
    <message>
        <source>The file follows the plan for {}, and so leaves {} in float that you have not marked: {}.{}</source>
        <translation>Die Datei folgt dem Plan für {} und lässt daher {} ohne Ihre Markierung in Float: {}.{}</translation>
    </message>
    <message>
        <source>The other tool&apos;s model may differ from this one. The format holds one encoding for each tensor, while here the tensors named {} each have several readers that round them in different ways.</source>
        <translation>Das Modell des anderen Werkzeugs kann von diesem abweichen. Das Format enthält ein Encoding je Tensor, doch hier haben die Tensoren {} jeweils mehrere Leser, die sie verschieden runden.</translation>
    </message>
    <message>
        <source>Widening the ranges, so that fewer values are clipped</source>
        <translation>Wertebereiche erweitern, damit weniger Werte geclippt werden</translation>
    </message>
    <message>
        <source>Choosing each range so that the next nodes get the least error</source>
        <translation>Jeden Wertebereich so wählen, dass die nächsten Knoten den kleinsten Fehler erhalten</translation>
    </message>
    <message>
        <source>Clipping as much as gives the best result for the task</source>
        <translation>So stark clippen, wie es für die Aufgabe am besten ist</translation>
    </message>
    <message>
        <source>Narrowing the ranges to what the calibration samples need</source>
        <translation>Wertebereiche auf das verengen, was die Kalibrier-Samples brauchen</translation>
    </message>
    <message>
        <source>Worst sentences, {} of {}</source>
        <translation>Schlechteste Sätze, {} von {}</translation>
    </message>
    <message>
        <source>Sentence {} of {}</source>
        <translation>Satz {} von {}</translation>
    </message>
    <message>
        <source>Worst samples, {} of {}</source>
        <translation>Schlechteste Samples, {} von {}</translation>
    </message>
    <message>
        <source>Sample {} of {}</source>
        <translation>Sample {} von {}</translation>
    </message>
    <message>
        <source>The tensor &apos;{}&apos; is no longer rounded. Analyze again</source>
        <translation>Der Tensor &apos;{}&apos; wird nicht mehr gerundet. Analysieren Sie erneut</translation>
    </message>
    <message>
        <source>The Samples tab changes a role</source>
        <translation>Im Reiter „Samples“ lässt sich eine Rolle ändern</translation>
    </message>
    <message>
        <source>This file may give a worse model than Quantscope&apos;s own, because it fits your weights as they are, and not the repaired ones.</source>
        <translation>Diese Datei kann ein schlechteres Modell ergeben als das von Quantscope, weil sie zu Ihren unveränderten Gewichten passt und nicht zu den reparierten.</translation>
    </message>
    <message>
        <source>{} Choose &quot;Full encodings, with a repaired model&quot; to hand those over too.</source>
        <translation>{} Wählen Sie „Vollständige Encodings, mit repariertem Modell“, um auch diese zu übergeben.</translation>
    </message>
    <message>
        <source>It is rounded to {}.</source>
        <translation>Er wird auf {} gerundet.</translation>
    </message>
    <message>
        <source>It is rounded to {}, because {} runs in integers.</source>
        <translation>Er wird auf {} gerundet, weil {} mit Integern rechnet.</translation>
    </message>
    <message>
        <source>It is rounded to {}, because {} is quantized.</source>
        <translation>Er wird auf {} gerundet, weil {} quantisiert ist.</translation>
    </message>
    <message>
        <source>The automatic rule &quot;{}&quot; protects it.</source>
        <translation>Die automatische Regel „{}“ schützt ihn.</translation>
    </message>
    <message>
        <source>It takes the precision of its input, which saves a conversion.</source>
        <translation>Er übernimmt die Präzision seines Eingangs, was eine Konvertierung spart.</translation>
    </message>
    <message>
        <source>It stays in float, because its input is float and converting that would save no time.</source>
        <translation>Er bleibt in Float, weil sein Eingang Float ist und eine Konvertierung keine Zeit sparen würde.</translation>
    </message>
    <message>
        <source>It is held as float16, because the node that computes it runs in float16.</source>
        <translation>Er liegt als float16 vor, weil der Knoten, der ihn berechnet, in float16 läuft.</translation>
    </message>
    <message>
        <source>It is not rounded, because no node needs it in integers.</source>
        <translation>Er wird nicht gerundet, weil kein Knoten ihn als Integer braucht.</translation>
    </message>
    <message>
        <source>Its scales keep neighbouring weights at a sum of 128 at most, so that no CPU overflows.</source>
        <translation>Seine Skalierungen halten die Summe benachbarter Gewichte bei höchstens 128, damit keine CPU überläuft.</translation>
    </message>
    <message>
        <source>It is rounded with the range of the tensor &apos;{}&apos;, so that no conversion is needed between them.</source>
        <translation>Er wird mit dem Wertebereich des Tensors „{}“ gerundet, damit zwischen beiden keine Konvertierung nötig ist.</translation>
    </message>
    <message>
        <source>Fix them under Target &gt; Input Shapes.</source>
        <translation>Legen Sie sie unter Zielplattform &gt; Eingangsformen fest.</translation>
    </message>
    <message>
        <source>share of boxes kept</source>
        <translation>Anteil behaltener Boxen</translation>
    </message>
    <message>
        <source>{:.2f} MB</source>
        <translation>{:.2f} MB</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Cost: bit operations, where all 8-bit is 1×</source>
        <translation>Kosten: Bitoperationen, reine 8 Bit sind 1×</translation>
    </message>
    <message>
        <source>Size of the quantized file</source>
        <translation>Größe der quantisierten Datei</translation>
    </message>
    <message>
        <source>Latency on this machine, where float is 1×</source>
        <translation>Latenz auf diesem Rechner, Float ist 1×</translation>
    </message>
    <message>
        <source>Share of error</source>
        <translation>Fehleranteil</translation>
    </message>
    <message>
        <source>The worst is {}. {}</source>
        <translation>Am schlechtesten ist {}. {}</translation>
    </message>
    <message>
        <source>Each box is a part of the model, with its share of the output&apos;s error, the precisions of its nodes and the SNR behind it.</source>
        <translation>Jeder Kasten ist ein Teil des Modells, mit seinem Anteil am Fehler der Ausgabe, den Genauigkeiten seiner Knoten und dem SNR dahinter.</translation>
    </message>
    <message>
        <source>Each box is a part of the model, with the precisions of its nodes and the SNR behind it. The shares of the error were not measured.</source>
        <translation>Jeder Kasten ist ein Teil des Modells, mit den Genauigkeiten seiner Knoten und dem SNR dahinter. Die Fehleranteile wurden nicht gemessen.</translation>
    </message>
    <message>
        <source>What causes the error?</source>
        <translation>Was verursacht den Fehler?</translation>
    </message>
    <message>
        <source>The model</source>
        <translation>Das Modell</translation>
    </message>
    <message>
        <source>How it was measured</source>
        <translation>Wie gemessen wurde</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>The recipe as a file</source>
        <translation>Das Rezept als Datei</translation>
    </message>
    <message>
        <source>The model&apos;s modules</source>
        <translation>Die Module des Modells</translation>
    </message>
    <message>
        <source>A report needs a run of the model as it is now, and these are of an earlier version. Restore one to measure it again.</source>
        <translation>Ein Bericht braucht einen Lauf des jetzigen Modells, diese stammen aber von einer früheren Version. Stellen Sie einen wieder her, um ihn neu zu messen.</translation>
    </message>
    <message>
        <source>It compares {} runs, and gives the details of run {}.</source>
        <translation>Er vergleicht {} Läufe und zeigt die Einzelheiten von Lauf {}.</translation>
    </message>
    <message>
        <source>It is of run {} alone. To compare runs in it, tick them on the Runs page.</source>
        <translation>Er behandelt nur Lauf {}. Um darin Läufe zu vergleichen, haken Sie diese auf der Seite „Läufe“ an.</translation>
    </message>
    <message>
        <source>It lacks the shares of the error, which were not measured for that run. Restore the run to measure them.</source>
        <translation>Die Fehleranteile fehlen, weil sie für diesen Lauf nicht gemessen wurden. Stellen Sie den Lauf wieder her, um sie zu messen.</translation>
    </message>
    <message>
        <source>The page needs no other file. It includes the worst samples, so check those before you send it.</source>
        <translation>Die Seite braucht keine weitere Datei. Sie enthält die schlechtesten Samples; prüfen Sie diese vor dem Versenden.</translation>
    </message>
    <message>
        <source>Not all on the same samples</source>
        <translation>Nicht alle auf denselben Samples</translation>
    </message>
    <message>
        <source>Measured on {}</source>
        <translation>Grundlage: {}</translation>
    </message>
    <message>
        <source>All on the same {}</source>
        <translation>Alle nutzen dieselben {}</translation>
    </message>
    <message numerus="yes">
        <source>{} settings</source>
        <translation>
            <numerusform>{} Einstellung</numerusform>
            <numerusform>{} Einstellungen</numerusform>
        </translation>
    </message>
    <message>
        <source>The same in both: {} and {}</source>
        <translation>In beiden gleich: {} und {}</translation>
    </message>
    <message>
        <source>The same in both: {}</source>
        <translation>In beiden gleich: {}</translation>
    </message>
    <message>
        <source>8-bit {}, 16-bit {}, float {}</source>
        <translation>8 Bit {}, 16 Bit {}, Float {}</translation>
    </message>
    <message>
        <source>From run {}</source>
        <translation>Aus Lauf {}</translation>
    </message>
    <message>
        <source>From run {}: {}</source>
        <translation>Aus Lauf {}: {}</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>MACs</source>
        <translation>MACs</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Nachweis</translation>
    </message>
    <message>
        <source>Rule or setting</source>
        <translation>Regel oder Einstellung</translation>
    </message>
    <message>
        <source>Run {}</source>
        <translation>Lauf {}</translation>
    </message>
    <message>
        <source>Their rules and settings are the same.</source>
        <translation>Ihre Regeln und Einstellungen sind gleich.</translation>
    </message>
    <message>
        <source>Quality against cost</source>
        <translation>Qualität gegen Kosten</translation>
    </message>
    <message>
        <source>Goal {}</source>
        <translation>Vorgabe {}</translation>
    </message>
    <message>
        <source>Run {} is the cheapest that meets the goal ({}).</source>
        <translation>Lauf {} ist der günstigste, der die Vorgabe erfüllt ({}).</translation>
    </message>
    <message>
        <source>None of them meets the goal ({}).</source>
        <translation>Keiner von ihnen erfüllt die Vorgabe ({}).</translation>
    </message>
    <message>
        <source>Against run {}:</source>
        <translation>Gegenüber Lauf {}:</translation>
    </message>
    <message>
        <source>What differs</source>
        <translation>Unterschiede</translation>
    </message>
    <message>
        <source>{} runs compared</source>
        <translation>{} Läufe im Vergleich</translation>
    </message>
    <message>
        <source>The verdict above, and all that follows, is of run {}.</source>
        <translation>Das Urteil oben und alles Folgende gilt für Lauf {}.</translation>
    </message>
    <message>
        <source>Solid: kept</source>
        <translation>Durchgezogen: erhalten</translation>
    </message>
    <message>
        <source>Dashed: lost</source>
        <translation>Gestrichelt: verloren</translation>
    </message>
    <message>
        <source>Dotted: new</source>
        <translation>Gepunktet: neu</translation>
    </message>
    <message>
        <source>the {} labelled nodes</source>
        <translation>den {} beschrifteten Knoten</translation>
    </message>
    <message>
        <source>{} and {}</source>
        <translation>{} und {}</translation>
    </message>
    <message>
        <source>{}, {} and {}</source>
        <translation>{}, {} und {}</translation>
    </message>
    <message>
        <source>The values stop being finite at {}.</source>
        <translation>Ab {} sind die Werte nicht mehr endlich.</translation>
    </message>
    <message>
        <source>The SNR falls to {:.0f} dB at {}.</source>
        <translation>Das SNR fällt bei {1} auf {0:.0f} dB.</translation>
    </message>
    <message>
        <source>The SNR falls by {:.0f} dB at {}.</source>
        <translation>Das SNR fällt bei {1} um {0:.0f} dB.</translation>
    </message>
    <message>
        <source>The rest of the model adds little error.</source>
        <translation>Der Rest des Modells fügt kaum Fehler hinzu.</translation>
    </message>
    <message>
        <source>The rest of the model loses another {:.0f} dB.</source>
        <translation>Der Rest des Modells verliert weitere {:.0f} dB.</translation>
    </message>
    <message>
        <source>The error arises elsewhere, most of all at {}.</source>
        <translation>Der Fehler entsteht anderswo, vor allem bei {}.</translation>
    </message>
    <message>
        <source>Nowhere. The output has no error to speak of.</source>
        <translation>Nirgends. Die Ausgabe hat keinen nennenswerten Fehler.</translation>
    </message>
    <message>
        <source>No layer stands out. The SNR falls in small steps, from {:.0f} to {:.0f} dB.</source>
        <translation>Keine Schicht fällt auf. Das SNR sinkt in kleinen Schritten von {:.0f} auf {:.0f} dB.</translation>
    </message>
    <message>
        <source>to {:.1f} dB</source>
        <translation>auf {:.1f} dB</translation>
    </message>
    <message>
        <source>−{:.1f} dB</source>
        <translation>−{:.1f} dB</translation>
    </message>
    <message>
        <source>No tensor on the way to the output can be compared with the float model&apos;s.</source>
        <translation>Kein Tensor auf dem Weg zur Ausgabe lässt sich mit dem des Float-Modells vergleichen.</translation>
    </message>
    <message>
        <source>These runs have no measured tensor in common.</source>
        <translation>Diese Läufe haben keinen gemessenen Tensor gemeinsam.</translation>
    </message>
    <message>
        <source>The runs end level.</source>
        <translation>Die Läufe enden gleichauf.</translation>
    </message>
    <message>
        <source>Run {} pulls ahead of run {} at {}.</source>
        <translation>Lauf {0} setzt sich bei {2} von Lauf {1} ab.</translation>
    </message>
    <message>
        <source>It leads by {:.1f} dB there, and by {:.1f} dB at the output.</source>
        <translation>Er führt dort mit {:.1f} dB und an der Ausgabe mit {:.1f} dB.</translation>
    </message>
    <message>
        <source>It leads by {:.1f} dB at the output.</source>
        <translation>An der Ausgabe führt er mit {:.1f} dB.</translation>
    </message>
    <message>
        <source>Its output has no error to speak of.</source>
        <translation>Seine Ausgabe hat keinen nennenswerten Fehler.</translation>
    </message>
    <message>
        <source>no error</source>
        <translation>kein Fehler</translation>
    </message>
    <message>
        <source>Goal {:g} dB</source>
        <translation>Vorgabe {:g} dB</translation>
    </message>
    <message>
        <source>Good from {:g} dB</source>
        <translation>Gut ab {:g} dB</translation>
    </message>
    <message>
        <source>{:g} dB</source>
        <translation>{:g} dB</translation>
    </message>
    <message>
        <source>Run {}: {}</source>
        <translation>Lauf {}: {}</translation>
    </message>
    <message>
        <source>{} at {}</source>
        <translation>{} bei {}</translation>
    </message>
    <message>
        <source>The line is the signal-to-noise ratio (SNR) against the float model, from the input to the output. Each fall of 3 dB doubles the error.</source>
        <translation>Die Linie zeigt den Signal-Rausch-Abstand (SNR) gegenüber dem Float-Modell, von der Eingabe bis zur Ausgabe. Je 3 dB weniger verdoppeln den Fehler.</translation>
    </message>
    <message>
        <source>Where is the signal lost?</source>
        <translation>Wo geht das Signal verloren?</translation>
    </message>
    <message>
        <source>The tensors that lose most to their own rounding</source>
        <translation>Die Tensoren, die durch ihre eigene Rundung am meisten verlieren</translation>
    </message>
    <message>
        <source>Layer SNR</source>
        <translation>Schicht-SNR</translation>
    </message>
    <message>
        <source>Quantized by another tool</source>
        <translation>Von einem anderen Werkzeug quantisiert</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Zielplattform</translation>
    </message>
    <message>
        <source>Measured on</source>
        <translation>Gemessen auf</translation>
    </message>
    <message>
        <source>Written by</source>
        <translation>Erstellt von</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Quantization report</source>
        <translation>Quantisierungsbericht</translation>
    </message>
    <message>
        <source>Share of MACs</source>
        <translation>Anteil der MACs</translation>
    </message>
    <message>
        <source>cannot be compared by {}</source>
        <translation>lässt sich nach {} nicht vergleichen</translation>
    </message>
    <message>
        <source>keeps as many boxes</source>
        <translation>behält gleich viele Boxen</translation>
    </message>
    <message numerus="yes">
        <source>{} more boxes</source>
        <translation>
            <numerusform>{} Box mehr</numerusform>
            <numerusform>{} Boxen mehr</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{} boxes fewer</source>
        <translation>
            <numerusform>{} Box weniger</numerusform>
            <numerusform>{} Boxen weniger</numerusform>
        </translation>
    </message>
    <message>
        <source>keeps {}</source>
        <translation>behält {}</translation>
    </message>
    <message>
        <source>leaves {} at {}</source>
        <translation>lässt {} bei {}</translation>
    </message>
    <message>
        <source>raises {} from {} to {}</source>
        <translation>hebt {} von {} auf {}</translation>
    </message>
    <message>
        <source>lowers {} from {} to {}</source>
        <translation>senkt {} von {} auf {}</translation>
    </message>
    <message>
        <source>Its SNR is the same.</source>
        <translation>Sein SNR ist gleich.</translation>
    </message>
    <message>
        <source>Its SNR is {:.1f} dB higher.</source>
        <translation>Sein SNR ist {:.1f} dB höher.</translation>
    </message>
    <message>
        <source>Its SNR is {:.1f} dB lower.</source>
        <translation>Sein SNR ist {:.1f} dB niedriger.</translation>
    </message>
    <message>
        <source>Its file is {:.0f}% larger.</source>
        <translation>Seine Datei ist {:.0f} % größer.</translation>
    </message>
    <message>
        <source>Its file is {:.0f}% smaller.</source>
        <translation>Seine Datei ist {:.0f} % kleiner.</translation>
    </message>
    <message>
        <source>{}, of {:.0f}</source>
        <translation>{}, von {:.0f}</translation>
    </message>
    <message>
        <source>Run {} {} and {}.</source>
        <translation>Lauf {} {} und {}.</translation>
    </message>
    <message>
        <source>Run {} {}.</source>
        <translation>Lauf {} {}.</translation>
    </message>
    <message>
        <source>Tuned: {}</source>
        <translation>Getunt: {}</translation>
    </message>
    <message>
        <source>default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>{} no longer in {}</source>
        <translation>{} nicht mehr in {}</translation>
    </message>
    <message>
        <source>Order of the rules</source>
        <translation>Reihenfolge der Regeln</translation>
    </message>
    <message>
        <source>as it was</source>
        <translation>wie zuvor</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>geändert</translation>
    </message>
    <message>
        <source>{} from the set {}</source>
        <translation>{} aus der Menge {}</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>random data</source>
        <translation>Zufallsdaten</translation>
    </message>
    <message>
        <source>{} held out</source>
        <translation>{} zurückgehalten</translation>
    </message>
    <message>
        <source>held out</source>
        <translation>zurückgehalten</translation>
    </message>
    <message numerus="yes">
        <source>{} more changes</source>
        <translation>
            <numerusform>{} weitere Änderung</numerusform>
            <numerusform>{} weitere Änderungen</numerusform>
        </translation>
    </message>
    <message>
        <source>{} and {} changed</source>
        <translation>{} und {} geändert</translation>
    </message>
    <message>
        <source>{} changed</source>
        <translation>{} geändert</translation>
    </message>
    <message>
        <source>Calibration samples</source>
        <translation>Kalibriersamples</translation>
    </message>
    <message>
        <source>Evaluation samples</source>
        <translation>Evaluierungssamples</translation>
    </message>
    <message>
        <source>Preparation of the samples</source>
        <translation>Aufbereitung der Samples</translation>
    </message>
    <message>
        <source>it is not a file of runs that this version can replace, and it cannot be renamed: {}</source>
        <translation>diese Version kann die Datei nicht als Datei mit Läufen ersetzen, und sie lässt sich nicht umbenennen: {}</translation>
    </message>
    <message>
        <source>its runs are of another model</source>
        <translation>ihre Läufe gehören zu einem anderen Modell</translation>
    </message>
    <message>
        <source>The project is open without its earlier runs, because {} cannot be used: {}.</source>
        <translation>Das Projekt ist ohne seine früheren Läufe geöffnet, weil die Datei {} nicht verwendbar ist: {}.</translation>
    </message>
    <message>
        <source>it was written by a newer version of Quantscope</source>
        <translation>sie stammt von einer neueren Version von Quantscope</translation>
    </message>
    <message>
        <source>the recipe</source>
        <translation>das Rezept</translation>
    </message>
    <message>
        <source>a simulation</source>
        <translation>eine Simulation</translation>
    </message>
    <message>
        <source>Quantscope&apos;s own runtime ({})</source>
        <translation>Quantscopes eigene Runtime ({})</translation>
    </message>
    <message>
        <source>They were measured on different samples, or on samples that were prepared differently.</source>
        <translation>Sie wurden auf verschiedenen oder verschieden aufbereiteten Samples gemessen.</translation>
    </message>
    <message>
        <source>Run {} was measured on {}, and run {} on {}.</source>
        <translation>Lauf {} nutzt {}, Lauf {} dagegen {}.</translation>
    </message>
    <message>
        <source>{} Choose separate evaluation samples to measure every run on the same ones.</source>
        <translation>{} Wählen Sie getrennte Evaluierungssamples, damit jeder Lauf auf denselben gemessen wird.</translation>
    </message>
    <message>
        <source>Tuned for {}</source>
        <translation>Getunt auf {}</translation>
    </message>
    <message>
        <source>Quantized model</source>
        <translation>Quantisiertes Modell</translation>
    </message>
    <message>
        <source>Quantized model: {}</source>
        <translation>Quantisiertes Modell: {}</translation>
    </message>
    <message>
        <source>Another version of {}</source>
        <translation>Andere Version von {}</translation>
    </message>
    <message>
        <source>Float model</source>
        <translation>Float-Modell</translation>
    </message>
    <message>
        <source>Another version of the model</source>
        <translation>Andere Version des Modells</translation>
    </message>
    <message>
        <source>Files of the samples</source>
        <translation>Dateien der Samples</translation>
    </message>
    <message>
        <source>The samples have changed</source>
        <translation>Die Samples haben sich geändert</translation>
    </message>
    <message>
        <source>Measured with {}</source>
        <translation>Nachweis: {}</translation>
    </message>
    <message>
        <source>They are of different versions of the float model.</source>
        <translation>Sie gehören zu verschiedenen Versionen des Float-Modells.</translation>
    </message>
    <message>
        <source>Run {} is for {}, and run {} for {}.</source>
        <translation>Lauf {} gilt für {}, Lauf {} dagegen für {}.</translation>
    </message>
    <message>
        <source>The figures of run {} come from {}, and those of run {} from {}.</source>
        <translation>Die Werte von Lauf {} liefert {}, die von Lauf {} dagegen {}.</translation>
    </message>
    <message>
        <source>Runs {} and {} cannot be compared directly. {}</source>
        <translation>Die Läufe {} und {} sind nicht direkt vergleichbar. {}</translation>
    </message>
    <message>
        <source>No change that has an effect</source>
        <translation>Keine wirksame Änderung</translation>
    </message>
    <message>
        <source>A file of another tool</source>
        <translation>Datei eines anderen Werkzeugs</translation>
    </message>
    <message>
        <source>The first run</source>
        <translation>Der erste Lauf</translation>
    </message>
    <message>
        <source>Same as run {}</source>
        <translation>Wie Lauf {}</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>static</source>
        <translation>statisch</translation>
    </message>
    <message>
        <source>dynamic</source>
        <translation>dynamisch</translation>
    </message>
    <message>
        <source>weight-only</source>
        <translation>nur Gewichte</translation>
    </message>
    <message>
        <source>fast</source>
        <translation>schnell</translation>
    </message>
    <message>
        <source>standard</source>
        <translation>normal</translation>
    </message>
    <message>
        <source>best</source>
        <translation>optimal</translation>
    </message>
    <message>
        <source>min-max</source>
        <translation>Min-Max</translation>
    </message>
    <message>
        <source>percentile {}</source>
        <translation>Perzentil {}</translation>
    </message>
    <message>
        <source>entropy</source>
        <translation>Entropie</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Scales of weights</source>
        <translation>Skalen der Gewichte</translation>
    </message>
    <message>
        <source>per channel</source>
        <translation>je Kanal</translation>
    </message>
    <message>
        <source>per tensor</source>
        <translation>je Tensor</translation>
    </message>
    <message>
        <source>Effort</source>
        <translation>Aufwand</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>Kalibrierung</translation>
    </message>
    <message>
        <source>Blocks of weights</source>
        <translation>Gewichtsblöcke</translation>
    </message>
    <message>
        <source>Full-range weights</source>
        <translation>Gewichte mit vollem Bereich</translation>
    </message>
    <message>
        <source>on</source>
        <translation>an</translation>
    </message>
    <message>
        <source>Nodes that are not quantized</source>
        <translation>Nicht quantisierte Knoten</translation>
    </message>
    <message>
        <source>Automatic rules</source>
        <translation>Automatische Regeln</translation>
    </message>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>Automatic rule “{}”</source>
        <translation>Automatische Regel „{}“</translation>
    </message>
    <message>
        <source>always</source>
        <translation>immer</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nie</translation>
    </message>
    <message>
        <source>Ranges set by hand</source>
        <translation>Von Hand gesetzte Bereiche</translation>
    </message>
    <message>
        <source>Range of {}</source>
        <translation>Bereich von {}</translation>
    </message>
    <message>
        <source>Override of {}</source>
        <translation>Override von {}</translation>
    </message>
    <message>
        <source>Chip</source>
        <translation>Chip</translation>
    </message>
    <message>
        <source>Shape of the inputs</source>
        <translation>Form der Eingänge</translation>
    </message>
    <message>
        <source>Shape of {}</source>
        <translation>Form von {}</translation>
    </message>
    <message>
        <source>Highest opset</source>
        <translation>Höchstes Opset</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>integer operators</source>
        <translation>Integer-Operatoren</translation>
    </message>
    <message>
        <source>Weights in a second file</source>
        <translation>Gewichte in einer zweiten Datei</translation>
    </message>
    <message>
        <source>Role of the main output</source>
        <translation>Rolle des Hauptausgangs</translation>
    </message>
    <message>
        <source>Role of {}</source>
        <translation>Rolle von {}</translation>
    </message>
    <message>
        <source>Metric command</source>
        <translation>Metrikbefehl</translation>
    </message>
    <message>
        <source>ONNX Runtime wrote a profile that cannot be read</source>
        <translation>ONNX Runtime hat ein Profil geschrieben, das sich nicht lesen lässt</translation>
    </message>
    <message>
        <source>This model takes text. Choose a file with one sentence on each line, or a table, or type your own. A few dozen typical sentences are enough.</source>
        <translation>Dieses Modell nimmt Text entgegen. Wählen Sie eine Datei mit einem Satz pro Zeile oder eine Tabelle, oder geben Sie eigene Sätze ein. Ein paar Dutzend typische Sätze genügen.</translation>
    </message>
    <message>
        <source>This model takes images. Choose a folder with a few dozen that are like those it will see in use.</source>
        <translation>Dieses Modell nimmt Bilder entgegen. Wählen Sie einen Ordner mit ein paar Dutzend, wie es sie im Einsatz sehen wird.</translation>
    </message>
    <message>
        <source>This model seems to take audio. Choose a folder of typical recordings, or of arrays.</source>
        <translation>Dieses Modell nimmt offenbar Audio entgegen. Wählen Sie einen Ordner mit typischen Aufnahmen oder Arrays.</translation>
    </message>
    <message>
        <source>Choose a few dozen typical inputs, as .npy or .npz arrays, audio or .raw files.</source>
        <translation>Wählen Sie ein paar Dutzend typische Eingaben, als .npy- oder .npz-Arrays, Audio oder .raw-Dateien.</translation>
    </message>
    <message>
        <source>This model takes the inputs {}. Choose a few dozen .npz files with an array for each, or a folder with a subfolder for each.</source>
        <translation>Dieses Modell hat die Eingänge {}. Wählen Sie ein paar Dutzend .npz-Dateien mit einem Array je Eingang oder einen Ordner mit einem Unterordner je Eingang.</translation>
    </message>
    <message>
        <source>Quantscope calibrates on {} of random numbers, which say little about real inputs.</source>
        <translation>Quantscope kalibriert auf {} aus Zufallszahlen, die wenig über echte Eingaben sagen.</translation>
    </message>
    <message>
        <source>Quantscope calibrates on {} and measures on the same, so the figures may be too good.</source>
        <translation>Quantscope kalibriert auf {} und misst auf denselben Daten, daher können die Kennzahlen zu gut sein.</translation>
    </message>
    <message>
        <source>Quantscope calibrates on {}, and measures on {}.</source>
        <translation>Quantscope verwendet {} zum Kalibrieren und {} zum Messen.</translation>
    </message>
    <message>
        <source>{} normalized</source>
        <translation>{} normalisiert</translation>
    </message>
    <message>
        <source>{} {:.3g} to {:.3g}</source>
        <translation>{} {:.3g} bis {:.3g}</translation>
    </message>
    <message>
        <source>Tuning</source>
        <translation>Tuning</translation>
    </message>
    <message>
        <source>. The rules may count fewer nodes, since some follow a marked neighbour</source>
        <translation>. Die Regeln zählen womöglich weniger Knoten, da manche einem markierten Nachbarn folgen</translation>
    </message>
    <message>
        <source>How much stronger the output is than its error. Every 6 dB halve the error.</source>
        <translation>Wie viel stärker der Ausgang ist als sein Fehler. Je 6 dB halbieren den Fehler.</translation>
    </message>
    <message>
        <source>The SNR of the weakest part of an output that joins unlike quantities.</source>
        <translation>Das SNR des schwächsten Teils eines Ausgangs, der ungleiche Größen vereint.</translation>
    </message>
    <message>
        <source>The share of samples whose true class comes first.</source>
        <translation>Der Anteil der Samples, deren wahre Klasse an erster Stelle steht.</translation>
    </message>
    <message>
        <source>The share of samples whose true class is among the first five.</source>
        <translation>Der Anteil der Samples, deren wahre Klasse unter den ersten fünf ist.</translation>
    </message>
    <message>
        <source>How many points of top-1 accuracy are lost against the float model.</source>
        <translation>Wie viele Punkte Top-1-Genauigkeit gegenüber dem Float-Modell verloren gehen.</translation>
    </message>
    <message>
        <source>The share of answers that are the same as the float model&apos;s.</source>
        <translation>Der Anteil der Antworten, die denen des Float-Modells gleichen.</translation>
    </message>
    <message>
        <source>How far the probabilities are from the float model&apos;s. 0 means that they are equal.</source>
        <translation>Wie weit die Wahrscheinlichkeiten von denen des Float-Modells abweichen. Bei 0 sind sie gleich.</translation>
    </message>
    <message>
        <source>It counts both lost and new boxes. 1 means the same boxes as the float model finds.</source>
        <translation>Zählt verlorene und neue Boxen. 1 bedeutet dieselben Boxen wie beim Float-Modell.</translation>
    </message>
    <message>
        <source>The share of the float model&apos;s boxes that the quantized model finds too.</source>
        <translation>Der Anteil der Boxen des Float-Modells, die auch das quantisierte Modell findet.</translation>
    </message>
    <message>
        <source>How many of the float model&apos;s boxes the quantized model finds too, on these samples.</source>
        <translation>Wie viele Boxen des Float-Modells auch das quantisierte Modell in diesen Samples findet.</translation>
    </message>
    <message>
        <source>How many of the float model&apos;s boxes the quantized model misses, on these samples.</source>
        <translation>Wie viele Boxen des Float-Modells das quantisierte Modell in diesen Samples übersieht.</translation>
    </message>
    <message>
        <source>How many boxes only the quantized model finds, on these samples.</source>
        <translation>Wie viele Boxen in diesen Samples nur das quantisierte Modell findet.</translation>
    </message>
    <message>
        <source>How far the score of a kept box moves, on average.</source>
        <translation>Wie weit sich der Score einer behaltenen Box im Mittel verschiebt.</translation>
    </message>
    <message>
        <source>The SNR of the keypoints, angles or mask weights that come with each box.</source>
        <translation>Das SNR der Keypoints, Winkel oder Maskengewichte, die zu jeder Box gehören.</translation>
    </message>
    <message>
        <source>The mean average precision against the true boxes, as COCO defines it.</source>
        <translation>Die Mean Average Precision gegenüber den wahren Boxen, wie COCO sie definiert.</translation>
    </message>
    <message>
        <source>How closely the vectors point the same way as the float model&apos;s. 1 is the best.</source>
        <translation>Wie genau die Vektoren in dieselbe Richtung zeigen wie die des Float-Modells. 1 ist am besten.</translation>
    </message>
    <message>
        <source>The share of each sample&apos;s nearest neighbours that stay its nearest.</source>
        <translation>Der Anteil der nächsten Nachbarn jedes Samples, die seine nächsten bleiben.</translation>
    </message>
    <message>
        <source>How badly the model predicts the next token of the samples.</source>
        <translation>Wie schlecht das Modell das nächste Token der Samples vorhersagt.</translation>
    </message>
    <message>
        <source>The perplexity divided by the float model&apos;s. 1 means that nothing is lost.</source>
        <translation>Die Perplexität, geteilt durch die des Float-Modells. Bei 1 geht nichts verloren.</translation>
    </message>
    <message>
        <source>How well the masks overlap those of the float model. 1 is the best.</source>
        <translation>Wie gut sich die Masken mit denen des Float-Modells decken. 1 ist am besten.</translation>
    </message>
    <message>
        <source>How close the pixels are to the float model&apos;s. Every 6 dB halve the error.</source>
        <translation>Wie nah die Pixel an denen des Float-Modells liegen. Je 6 dB halbieren den Fehler.</translation>
    </message>
    <message>
        <source>How alike the images of the two models look. 1 is the best.</source>
        <translation>Wie ähnlich die Bilder beider Modelle aussehen. 1 ist am besten.</translation>
    </message>
    <message>
        <source>An SNR for sound, which forgives a change of volume.</source>
        <translation>Ein SNR für Ton, das eine andere Lautstärke verzeiht.</translation>
    </message>
    <message>
        <source>The number that your own command prints.</source>
        <translation>Die Zahl, die Ihr eigener Befehl ausgibt.</translation>
    </message>
    <message>
        <source>The float model answers {}, with a probability of {:.0f}%.</source>
        <translation>Das Float-Modell antwortet {}, mit einer Wahrscheinlichkeit von {:.0f} %.</translation>
    </message>
    <message>
        <source>The float model finds no object here.</source>
        <translation>Das Float-Modell findet hier kein Objekt.</translation>
    </message>
    <message numerus="yes">
        <source>{} objects</source>
        <translation>
            <numerusform>{} Objekt</numerusform>
            <numerusform>{} Objekte</numerusform>
        </translation>
    </message>
    <message>
        <source>The float model finds {} here.</source>
        <translation>Das Float-Modell findet hier {}.</translation>
    </message>
    <message>
        <source>Trying ways to prepare the images</source>
        <translation>Vorverarbeitungen der Bilder werden erprobt</translation>
    </message>
    <message>
        <source>Quantscope tried the usual values on {} of your images, and the model sees best with those below ({}).</source>
        <translation>Quantscope hat die üblichen Werte an {} Ihrer Bilder erprobt, und mit den folgenden sieht das Modell am besten ({}).</translation>
    </message>
    <message>
        <source>{} This is a guess, so compare it with how the model was trained.</source>
        <translation>{} Das ist eine Vermutung. Vergleichen Sie sie daher mit dem Training des Modells.</translation>
    </message>
    <message>
        <source>{} Its output looks like that of {}, which decides the colour order and the fit.</source>
        <translation>{} Seine Ausgabe gleicht der von {}, woraus Farbreihenfolge und Einpassung folgen.</translation>
    </message>
    <message>
        <source>Choose the values and the colour order that it was trained with.</source>
        <translation>Wählen Sie die Werte und die Farbreihenfolge, mit denen es trainiert wurde.</translation>
    </message>
    <message>
        <source>This model does not show how its images have to be prepared. {}</source>
        <translation>Diesem Modell ist nicht anzusehen, wie seine Bilder vorbereitet werden müssen. {}</translation>
    </message>
    <message>
        <source>The model recognizes next to nothing in these images, however they are prepared. {}</source>
        <translation>Das Modell erkennt in diesen Bildern fast nichts, wie sie auch vorbereitet werden. {}</translation>
    </message>
    <message>
        <source>Quantscope cannot try these images on the model. {}</source>
        <translation>Quantscope kann diese Bilder nicht am Modell erproben. {}</translation>
    </message>
    <message>
        <source>{:.0f} of {:.0f}</source>
        <translation>{:.0f} von {:.0f}</translation>
    </message>
    <message>
        <source>{:.0f} lost · {:.0f} new</source>
        <translation>{:.0f} verloren · {:.0f} neu</translation>
    </message>
    <message>
        <source>goal {:.0f}</source>
        <translation>Vorgabe {:.0f}</translation>
    </message>
    <message>
        <source>goal: {} {}</source>
        <translation>Vorgabe: {} {}</translation>
    </message>
    <message>
        <source>float {}</source>
        <translation>Float {}</translation>
    </message>
    <message>
        <source>goal {}</source>
        <translation>Vorgabe {}</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Gut</translation>
    </message>
    <message>
        <source>Meets your goal</source>
        <translation>Vorgabe erfüllt</translation>
    </message>
    <message>
        <source>Degraded</source>
        <translation>Verschlechtert</translation>
    </message>
    <message>
        <source>Below your goal</source>
        <translation>Vorgabe verfehlt</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>Unbrauchbar</translation>
    </message>
    <message>
        <source>No verdict</source>
        <translation>Kein Urteil</translation>
    </message>
    <message>
        <source>The model keeps every box that the float model finds.</source>
        <translation>Das Modell behält jede Box des Float-Modells.</translation>
    </message>
    <message>
        <source>The model loses {} of the boxes that the float model finds.</source>
        <translation>Das Modell verliert {} der Boxen des Float-Modells.</translation>
    </message>
    <message>
        <source>Every answer is the same as the float model&apos;s.</source>
        <translation>Jede Antwort gleicht der des Float-Modells.</translation>
    </message>
    <message>
        <source>{} of the answers differ from the float model&apos;s.</source>
        <translation>{} der Antworten weichen vom Float-Modell ab.</translation>
    </message>
    <message>
        <source>{} of the nearest neighbours change.</source>
        <translation>{} der nächsten Nachbarn ändern sich.</translation>
    </message>
    <message>
        <source>There is no float model with samples to compare it with.</source>
        <translation>Zum Vergleich fehlt ein Float-Modell mit Samples.</translation>
    </message>
    <message>
        <source>But its shapes are open, so it would run on the CPU and not on the target.</source>
        <translation>Wegen offener Formen liefe es aber auf der CPU statt auf der Zielplattform.</translation>
    </message>
    <message>
        <source>The float model finds no object in these samples.</source>
        <translation>Das Float-Modell findet in diesen Samples kein Objekt.</translation>
    </message>
    <message>
        <source>Checked, not run</source>
        <translation>Geprüft, nicht ausgeführt</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>Simuliert</translation>
    </message>
    <message>
        <source>CPU backend</source>
        <translation>CPU-Backend</translation>
    </message>
    <message>
        <source>{} on the CPU</source>
        <translation>{} auf der CPU</translation>
    </message>
    <message>
        <source>Ran on this PC, not a device</source>
        <translation>Auf diesem PC, nicht im Gerät</translation>
    </message>
    <message>
        <source>{:.2f}× the time of float</source>
        <translation>{:.2f}× der Float-Zeit</translation>
    </message>
    <message>
        <source>{:.0f}% of float</source>
        <translation>{:.0f}% von Float</translation>
    </message>
    <message>
        <source>{:.4g}% of boxes</source>
        <translation>{:.4g}% der Boxen</translation>
    </message>
    <message>
        <source>{:.4g} dB</source>
        <translation>{:.4g} dB</translation>
    </message>
    <message>
        <source>No box is lost or new. These are the photos whose scores move most.</source>
        <translation>Keine Box ist verloren oder neu. Bei diesen Fotos ändern sich die Scores am stärksten.</translation>
    </message>
    <message>
        <source>No box is lost here, but the quantized model adds {}.</source>
        <translation>Hier geht keine Box verloren, aber das quantisierte Modell fügt {} hinzu.</translation>
    </message>
    <message>
        <source>The class stays the same in all of these, and only its probability moves.</source>
        <translation>Die Klasse bleibt hier überall gleich, nur ihre Wahrscheinlichkeit ändert sich.</translation>
    </message>
    <message>
        <source>The class changes in {} of these. For the float model, {} of those were close calls.</source>
        <translation>Die Klasse ändert sich hier {}-mal. Für das Float-Modell war die Entscheidung davon {}-mal knapp.</translation>
    </message>
    <message>
        <source>The answer changes at {} of the {} tokens here.</source>
        <translation>Die Antwort ändert sich hier bei {} von {} Tokens.</translation>
    </message>
    <message>
        <source>In {} of these {} texts, the token that changes most is “{}”.</source>
        <translation>In {} dieser {} Texte ändert sich das Token „{}“ am stärksten.</translation>
    </message>
    <message>
        <source>A few tokens have far more error than the others.</source>
        <translation>Einige Tokens haben weit mehr Fehler als die übrigen.</translation>
    </message>
    <message>
        <source>The error is spread over all tokens, and none has more than {:.1f} times the usual one.</source>
        <translation>Der Fehler verteilt sich auf alle Tokens, und keines hat mehr als das {:.1f}-Fache des üblichen.</translation>
    </message>
    <message>
        <source>{} new</source>
        <translation>{} neu</translation>
    </message>
    <message>
        <source>{} of {} kept</source>
        <translation>{} von {} behalten</translation>
    </message>
    <message>
        <source>{}, {} new</source>
        <translation>{}, {} neu</translation>
    </message>
    <message>
        <source>class {}</source>
        <translation>Klasse {}</translation>
    </message>
    <message>
        <source>No sample has a result that differs from the float model&apos;s.</source>
        <translation>Bei keinem Sample weicht das Ergebnis von dem des Float-Modells ab.</translation>
    </message>
    <message>
        <source>In the worst one, {}.</source>
        <translation>Im schlechtesten Sample: {}.</translation>
    </message>
    <message>
        <source>These are the samples whose results change most.</source>
        <translation>Bei diesen Samples ändern sich die Ergebnisse am stärksten.</translation>
    </message>
    <message>
        <source>The worst sample has an SNR of {:.1f} dB, and a typical one {:.1f} dB.</source>
        <translation>Das schlechteste Sample hat ein SNR von {:.1f} dB, ein typisches {:.1f} dB.</translation>
    </message>
    <message>
        <source>{} of {} answers change</source>
        <translation>{} von {} Antworten anders</translation>
    </message>
    <message>
        <source>{} keeps {:.0f}</source>
        <translation>{} behält {:.0f}</translation>
    </message>
    <message>
        <source>{} has {}</source>
        <translation>{} hat {}</translation>
    </message>
    <message>
        <source>{} changes it</source>
        <translation>{} ändert es</translation>
    </message>
    <message>
        <source>{} keeps it</source>
        <translation>{} behält es</translation>
    </message>
    <message>
        <source>{} changes {:.1f}%</source>
        <translation>{} ändert {:.1f} %</translation>
    </message>
    <message>
        <source>“{}”, with {}</source>
        <translation>„{}“, mit {}</translation>
    </message>
    <message>
        <source>“{}” instead of “{}” after “{}”</source>
        <translation>„{}“ statt „{}“ nach „{}“</translation>
    </message>
    <message>
        <source>“{}” instead of “{}” at “{}”</source>
        <translation>„{}“ statt „{}“ bei „{}“</translation>
    </message>
    <message>
        <source>Largest change: {}</source>
        <translation>Größte Änderung: {}</translation>
    </message>
    <message>
        <source>The model receives this text as {}.</source>
        <translation>Das Modell erhält diesen Text als {}.</translation>
    </message>
    <message>
        <source>The float model cannot run on {}, so check the sizes and the other options below. {}</source>
        <translation>Das Float-Modell läuft nicht auf {}. Prüfen Sie daher die Größen und die anderen Optionen unten. {}</translation>
    </message>
    <message>
        <source>This file is for {}, but its precisions and figures are those of the target {}.</source>
        <translation>Diese Datei ist für {}, doch ihre Präzisionen und Kennzahlen sind die der Zielplattform {}.</translation>
    </message>
    <message>
        <source>Switch to {}</source>
        <translation>Zu {} wechseln</translation>
    </message>
    <message>
        <source>{}. The runs disagree, so this machine may be too busy to time the model</source>
        <translation>{}. Die Messungen streuen stark; dieser Rechner ist vielleicht zu ausgelastet, um die Zeit zu messen</translation>
    </message>
    <message>
        <source>{} for one sample: {} in 8 bits, {} in 16-bit integers and {} in float</source>
        <translation>{} für ein Sample: {} in 8 Bit, {} in 16-Bit-Integern und {} in Float</translation>
    </message>
    <message>
        <source>{:.2f}× the bit operations of a model that is all 8-bit, and {} between precisions</source>
        <translation>{:.2f}× die Bitoperationen eines reinen 8-Bit-Modells, und {} zwischen Präzisionen</translation>
    </message>
    <message>
        <source>Preparing the model for this change</source>
        <translation>Das Modell wird für diese Änderung vorbereitet</translation>
    </message>
    <message>
        <source>Checking the samples</source>
        <translation>Samples prüfen</translation>
    </message>
    <message numerus="yes">
        <source>{} runs</source>
        <translation>
            <numerusform>{} Lauf</numerusform>
            <numerusform>{} Läufe</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading the overrides</source>
        <translation>Die Overrides werden gelesen</translation>
    </message>
    <message>
        <source>That is only {} of the {}-bit range.</source>
        <translation>Das sind nur {} des {}-Bit-Bereichs.</translation>
    </message>
    <message>
        <source>Run {}: cheapest that meets the goal</source>
        <translation>Lauf {}: günstigster, der die Vorgabe erfüllt</translation>
    </message>
    <message>
        <source>Run {}: smallest that meets the goal</source>
        <translation>Lauf {}: kleinster, der die Vorgabe erfüllt</translation>
    </message>
    <message>
        <source>Run {}: fastest that meets the goal</source>
        <translation>Lauf {}: schnellster, der die Vorgabe erfüllt</translation>
    </message>
    <message>
        <source>As the recipe intends: {}</source>
        <translation>Vom Rezept so gewollt: {}</translation>
    </message>
    <message>
        <source>Run {} is the smallest that meets the goal ({}).</source>
        <translation>Lauf {} ist der kleinste, der die Vorgabe erfüllt ({}).</translation>
    </message>
    <message>
        <source>Only {} of the error arises there, and the rest is spread over the model.</source>
        <translation>Nur {} des Fehlers entstehen dort, der Rest verteilt sich über das Modell.</translation>
    </message>
    <message>
        <source>Their simulated SNRs at the output differ by {:.1f} dB at most.</source>
        <translation>Ihr simuliertes SNR an der Ausgabe unterscheidet sich um höchstens {:.1f} dB.</translation>
    </message>
    <message>
        <source>That holds only in the simulation, and not when the model runs.</source>
        <translation>Das gilt nur in der Simulation, nicht beim Ausführen des Modells.</translation>
    </message>
    <message>
        <source>{:.1f} dB, simulated {:.1f}</source>
        <translation>{:.1f} dB, simuliert {:.1f}</translation>
    </message>
    <message>
        <source>Starting recipe</source>
        <translation>Ausgangsrezept</translation>
    </message>
    <message>
        <source>Neighbours that round the same tensors are marked too.</source>
        <translation>Nachbarn, die dieselben Tensoren runden, werden mit markiert.</translation>
    </message>
    <message>
        <source>It takes about {:.1f}× the time of float (now {:.1f}×).</source>
        <translation>Es braucht etwa {:.1f}× die Float-Zeit (jetzt {:.1f}×).</translation>
    </message>
    <message>
        <source>{} (rest)</source>
        <translation>{} (Rest)</translation>
    </message>
    <message>
        <source>Position {} reaches {:.3g}</source>
        <translation>Position {} erreicht {:.3g}</translation>
    </message>
    <message>
        <source>Position {} is off by {:.2g}</source>
        <translation>Position {} weicht um {:.2g} ab</translation>
    </message>
    <message>
        <source>Cost vs 8-bit</source>
        <translation>Kosten zu 8 Bit</translation>
    </message>
    <message>
        <source>{} So few give only rough figures, so add more if you have any.</source>
        <translation>{} So wenige ergeben nur grobe Kennzahlen. Fügen Sie daher weitere hinzu, wenn Sie welche haben.</translation>
    </message>
    <message>
        <source>{} of the {} lost boxes</source>
        <translation>Bei {} der {} verlorenen Boxen</translation>
    </message>
    <message>
        <source>The lost box</source>
        <translation>Bei der verlorenen Box</translation>
    </message>
    <message>
        <source>All {} lost boxes</source>
        <translation>Bei allen {} verlorenen Boxen</translation>
    </message>
    <message>
        <source>{} scored just above the threshold of {:.2f}.</source>
        <translation>{} lag der Score knapp über der Schwelle von {:.2f}.</translation>
    </message>
    <message>
        <source>{} came back with another class.</source>
        <translation>{} hat sich nur die Klasse geändert.</translation>
    </message>
    <message>
        <source>{} held a small object.</source>
        <translation>{} war das Objekt klein.</translation>
    </message>
    <message>
        <source>{} scored well above the threshold of {:.2f}.</source>
        <translation>{} lag der Score deutlich über der Schwelle von {:.2f}.</translation>
    </message>
    <message numerus="yes">
        <source>{} other samples</source>
        <translation>
            <numerusform>{} weiteres Sample</numerusform>
            <numerusform>{} weitere Samples</numerusform>
        </translation>
    </message>
    <message>
        <source>{} did not change.</source>
        <translation>Unverändert: {}.</translation>
    </message>
    <message>
        <source>needs as many bit operations</source>
        <translation>braucht gleich viele Bitoperationen</translation>
    </message>
    <message>
        <source>needs {:.1f} times the bit operations</source>
        <translation>braucht {:.1f}-mal so viele Bitoperationen</translation>
    </message>
    <message>
        <source>needs {:.0f}% more bit operations</source>
        <translation>braucht {:.0f} % mehr Bitoperationen</translation>
    </message>
    <message>
        <source>needs {:.0f}% fewer bit operations</source>
        <translation>braucht {:.0f} % weniger Bitoperationen</translation>
    </message>
    <message>
        <source>Few samples, so the {} could be {} to {}.</source>
        <translation>Wenige Samples: {} könnte {} bis {} sein.</translation>
    </message>
    <message>
        <source>static with scales per token</source>
        <translation>statisch mit Skalen pro Token</translation>
    </message>
    <message>
        <source>The model has a cache, but fed with its own it does not give what it gives in one pass. So it was calibrated and measured on whole texts only, and never token by token.</source>
        <translation>Das Modell hat einen Cache, liefert mit seinem eigenen aber nicht dasselbe wie in einem Durchlauf. Daher wurde es nur auf ganzen Texten kalibriert und gemessen, nie Token für Token.</translation>
    </message>
    <message>
        <source>With 8-bit steps from 0 to 1, &apos;{}&apos; would keep {}.</source>
        <translation>Mit 8-Bit-Stufen von 0 bis 1 behielte &apos;{}&apos; {}.</translation>
    </message>
    <message>
        <source>{} is part of an attention block. In 8 bits, its many small probabilities round to zero.</source>
        <translation>{} gehört zu einem Attention-Block. In 8 Bit werden dessen viele kleine Wahrscheinlichkeiten auf null gerundet.</translation>
    </message>
    <message>
        <source>Rounding {} in blocks with GPTQ</source>
        <translation>{} mit GPTQ in Blöcken runden</translation>
    </message>
    <message>
        <source>Conditioning {}</source>
        <translation>{} konditionieren</translation>
    </message>
    <message>
        <source>it is for static and weight-only quantization</source>
        <translation>sie für statische Quantisierung und für die der Gewichte allein gedacht ist</translation>
    </message>
    <message>
        <source>blocks leave a layer with 8-bit activations no integer kernel</source>
        <translation>einer Schicht mit 8-Bit-Aktivierungen bei Blöcken kein Integer-Kernel bleibt</translation>
    </message>
    <message>
        <source>it sets its own ranges, and the recipe uses {} calibration</source>
        <translation>sie eigene Wertebereiche setzt und das Rezept die Kalibrierung {} verwendet</translation>
    </message>
    <message>
        <source>Conditioning of matrix products</source>
        <translation>Konditionierung von Matrixprodukten</translation>
    </message>
    <message>
        <source>the interface of version 0.1.0 cannot hold its result</source>
        <translation>die Schnittstelle von Version 0.1.0 ihr Ergebnis nicht aufnehmen kann</translation>
    </message>
    <message>
        <source>the target {} does not run the nodes that it adds beside its integer kernels</source>
        <translation>die Zielplattform {} die hinzugefügten Knoten nicht neben ihren Integer-Kerneln ausführt</translation>
    </message>
    <message>
        <source>no matrix product with a stored weight runs on uint8 activations, or on rounded weights alone</source>
        <translation>kein Matrixprodukt mit gespeichertem Gewicht auf uint8-Aktivierungen oder allein auf gerundeten Gewichten läuft</translation>
    </message>
    <message>
        <source>weight-only mode rounds no activations</source>
        <translation>der Modus weight-only keine Aktivierungen rundet</translation>
    </message>
    <message>
        <source>it measures scales as the model runs, and the mode is static</source>
        <translation>sie Skalen zur Laufzeit misst und der Modus statisch ist</translation>
    </message>
    <message>
        <source>Outlier channels apart</source>
        <translation>Ausreißerkanäle getrennt</translation>
    </message>
    <message>
        <source>Smoothing before each product</source>
        <translation>Glättung vor jedem Produkt</translation>
    </message>
    <message>
        <source>Hadamard blocks</source>
        <translation>Hadamard-Blöcke</translation>
    </message>
    <message>
        <source>Scales per token</source>
        <translation>Skalen pro Token</translation>
    </message>
    <message>
        <source>no layer of this model can take it</source>
        <translation>keine Schicht dieses Modells sie aufnehmen kann</translation>
    </message>
    <message>
        <source>GPTQ rounded {} in parts of {} inputs at most, because one Hessian for all would be too large.</source>
        <translation>GPTQ hat {} in Teilen von höchstens {} Eingängen gerundet, weil eine Hesse-Matrix für alle zu groß wäre.</translation>
    </message>
    <message>
        <source>Quantscope&apos;s own model conditions {}. That takes nodes which the format {} cannot express, so this file has plain scales for those layers, and can give a worse model.</source>
        <translation>Quantscopes eigenes Modell konditioniert {}. Dazu gehören Knoten, die das Format {} nicht ausdrücken kann. Diese Datei hat für diese Schichten daher einfache Skalen und kann ein schlechteres Modell ergeben.</translation>
    </message>
    <message>
        <source>It runs on {} weights, as {}.</source>
        <translation>Er läuft auf {}-Gewichten, als {}.</translation>
    </message>
    <message>
        <source>It handles attention scores or probabilities, most of which lie below one 8-bit step.</source>
        <translation>Er verarbeitet Attention-Scores oder -Wahrscheinlichkeiten, von denen die meisten unter einer 8-Bit-Stufe liegen.</translation>
    </message>
    <message>
        <source>Attention probabilities</source>
        <translation>Attention-Wahrscheinlichkeiten</translation>
    </message>
    <message>
        <source>{} outlier channels apart in a float product</source>
        <translation>{} Ausreißerkanäle getrennt in einem Float-Produkt</translation>
    </message>
    <message>
        <source>smoothing</source>
        <translation>Glättung</translation>
    </message>
    <message>
        <source>Hadamard blocks of {}</source>
        <translation>Hadamard-Blöcke zu {}</translation>
    </message>
    <message>
        <source>a scale per token</source>
        <translation>eine Skala pro Token</translation>
    </message>
    <message>
        <source>outlier channels apart in {}</source>
        <translation>Ausreißerkanäle getrennt in {}</translation>
    </message>
    <message>
        <source>smoothing in {}</source>
        <translation>Glättung in {}</translation>
    </message>
    <message>
        <source>Hadamard blocks in {}</source>
        <translation>Hadamard-Blöcke in {}</translation>
    </message>
    <message>
        <source>scales per token in {}</source>
        <translation>Skalen pro Token in {}</translation>
    </message>
    <message>
        <source>Conditioned layers</source>
        <translation>Konditionierte Schichten</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>automatisch</translation>
    </message>
    <message>
        <source>auto is static, with a scale per token for the layers that need it. Also static, or without calibration dynamic or weight-only (auto)</source>
        <translation>auto ist statisch, mit einer Skala pro Token für Schichten, die sie brauchen. Sonst static, oder ohne Kalibrierung dynamic oder weight-only (auto)</translation>
    </message>
    <message>
        <source>because the values {} are rounded to {} bits. They are conditioned first, and keep {:.0f} dB.</source>
        <translation>weil die Werte {} auf {} Bit gerundet werden. Sie werden vorher konditioniert und behalten {:.0f} dB.</translation>
    </message>
    <message>
        <source>The mask is minus infinity, which no range can hold.</source>
        <translation>Die Maske ist minus unendlich, was kein Wertebereich fassen kann.</translation>
    </message>
    <message>
        <source>it is a part of the method {}, which you have switched off</source>
        <translation>sie ein Teil der Methode {} ist, die Sie ausgeschaltet haben</translation>
    </message>
    <message>
        <source>Your ranges or overrides keep {} from being conditioned, which can cost accuracy.</source>
        <translation>Ihre Wertebereiche oder Overrides verhindern die Konditionierung von {}, was Genauigkeit kosten kann.</translation>
    </message>
    <message>
        <source>Its operands are conditioned to round well: {}.</source>
        <translation>Seine Operanden sind konditioniert, damit sie sich gut runden lassen: {}.</translation>
    </message>
    <message>
        <source>It stays float, and {} rounds a conditioned copy: {}.</source>
        <translation>Er bleibt Float, und {} rundet eine konditionierte Kopie: {}.</translation>
    </message>
    <message>
        <source>It is conditioned before it is rounded: {}.</source>
        <translation>Er wird vor dem Runden konditioniert: {}.</translation>
    </message>
    <message>
        <source>Split Attention into a MatMul, and a MultiHeadAttention that stays in float, in {}.</source>
        <translation>Attention wurde in ein MatMul und ein MultiHeadAttention zerlegt, das in Float bleibt: {}.</translation>
    </message>
    <message>
        <source>It makes the result worse.</source>
        <translation>Das Ergebnis wird dadurch schlechter.</translation>
    </message>
    <message>
        <source>{}, such as &apos;{}&apos;. {}</source>
        <translation>{}, zum Beispiel &apos;{}&apos;. {}</translation>
    </message>
    <message>
        <source>{} of {} convolutions and matrix products read quantized weights and float activations ({})</source>
        <translation>{} von {} Faltungen und Matrixprodukten lesen quantisierte Gewichte und Float-Aktivierungen ({})</translation>
    </message>
    <message>
        <source>{}. In {} of them, only the weights are quantized</source>
        <translation>{}. Bei {} davon sind nur die Gewichte quantisiert</translation>
    </message>
    <message>
        <source>Weight-only</source>
        <translation>Nur Gewichte</translation>
    </message>
    <message>
        <source>Quantscope&apos;s own ONNX Runtime</source>
        <translation>Quantscopes eigene ONNX Runtime</translation>
    </message>
    <message>
        <source>{}, with the providers {}</source>
        <translation>{}, mit den Providern {}</translation>
    </message>
    <message>
        <source>The model is slower than in float, because float nodes between integer ones, such as &apos;{}&apos;, need conversions.</source>
        <translation>Das Modell ist langsamer als in Float, weil Float-Knoten zwischen Ganzzahlknoten, etwa &apos;{}&apos;, Umwandlungen brauchen.</translation>
    </message>
    <message>
        <source>No loss lasts to the end. The SNR is {:.0f} dB at the start, and {:.0f} dB at the output.</source>
        <translation>Kein Verlust hält bis zum Ende an. Das SNR beträgt {:.0f} dB am Anfang und {:.0f} dB am Ausgang.</translation>
    </message>
    <message>
        <source>Latency, size and bit operations are ratios to the float model.</source>
        <translation>Latenz, Größe und Bitoperationen sind Verhältnisse zum Float-Modell.</translation>
    </message>
    <message>
        <source>The channels of {} have other scales in this file, as after equalization. Their figures allow for that. The weights that hold these scales get no figures.</source>
        <translation>Die Kanäle von {} sind in dieser Datei anders skaliert, wie nach einer Angleichung. Die Messwerte berücksichtigen das. Für die Gewichte, die diese Skalierung enthalten, gibt es keine Messwerte.</translation>
    </message>
    <message>
        <source>The goal of {} is not met by any recipe that tuning ran on your runtime. The nearest is {}. The simulation says that another recipe meets it, but that one was not run there.</source>
        <translation>Die Vorgabe ({}) erreicht keines der Rezepte, die das Tuning auf Ihrer Runtime ausgeführt hat. Am nächsten kommt: {}. Laut Simulation erreicht ein anderes Rezept sie, doch dieses wurde dort nicht ausgeführt.</translation>
    </message>
    <message>
        <source>{} of {} layers on integer weights</source>
        <translation>{} von {} Schichten mit Integer-Gewichten</translation>
    </message>
    <message>
        <source>{} of {} layers in integers</source>
        <translation>{} von {} Schichten in Integer</translation>
    </message>
    <message>
        <source>
The {} tensors, of {}, with the lowest cumulative SNR, in the model&apos;s order (--all lists every one):</source>
        <translation>
Tensoren mit dem niedrigsten kumulierten SNR, {} von {}, in der Reihenfolge des Modells (--all listet alle auf):</translation>
    </message>
    <message>
        <source>Timings scatter, so a recipe with more promoted nodes is chosen only if it is clearly faster.</source>
        <translation>Zeitmessungen streuen. Deshalb wird ein Rezept mit mehr hochgestuften Knoten nur gewählt, wenn es deutlich schneller ist.</translation>
    </message>
    <message>
        <source>It has no stored weights, and here only those are quantized.</source>
        <translation>Er hat keine gespeicherten Gewichte, und hier werden nur solche quantisiert.</translation>
    </message>
</context>
<context>
    <name>EvidenceCell</name>
    <message>
        <source>Evidence</source>
        <translation>Nachweis</translation>
    </message>
</context>
<context>
    <name>MacCell</name>
    <message>
        <source>Share of MACs</source>
        <translation>Anteil der MACs</translation>
    </message>
    <message>
        <source>8-bit %1, 16-bit %2, float %3</source>
        <translation>8 Bit %1, 16 Bit %2, Float %3</translation>
    </message>
    <message>
        <source>MACs are the multiply-accumulates of the layers.</source>
        <translation>MACs sind die Multiplikationen mit Addition in den Schichten.</translation>
    </message>
    <message>
        <source>8-bit</source>
        <translation>8 Bit</translation>
    </message>
    <message>
        <source>16-bit</source>
        <translation>16 Bit</translation>
    </message>
    <message>
        <source>float</source>
        <translation>Float</translation>
    </message>
</context>
<context>
    <name>MarkWords</name>
    <message>
        <source>%1: %2-bit weights and float activations</source>
        <translation>%1: %2-Bit-Gewichte und Float-Aktivierungen</translation>
    </message>
    <message>
        <source>%1: %2-bit weights and %3-bit activations</source>
        <translation>%1: %2-Bit-Gewichte und %3-Bit-Aktivierungen</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Mark</source>
        <translation>&amp;Markieren</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Analysis</source>
        <translation>A&amp;nalyse</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;About Quantscope</source>
        <translation>Über &amp;Quantscope</translation>
    </message>
    <message>
        <source>Runs models with ONNX Runtime %1.
Free software under the GNU GPL, version 3 or later.
The German and Chinese texts are model-translated.</source>
        <translation>Führt Modelle mit ONNX Runtime %1 aus.
Freie Software unter der GNU GPL, Version 3 oder neuer.
Die deutschen und chinesischen Texte hat ein Sprachmodell übersetzt.</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Open E&amp;xample</source>
        <translation>Beis&amp;piel öffnen</translation>
    </message>
    <message>
        <source>&amp;Save Project</source>
        <translation>Projekt &amp;speichern</translation>
    </message>
    <message>
        <source>Save Project &amp;As…</source>
        <translation>Projekt speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Load Recipe…</source>
        <translation>Rezept &amp;laden…</translation>
    </message>
    <message>
        <source>Save Reci&amp;pe…</source>
        <translation>&amp;Rezept speichern…</translation>
    </message>
    <message>
        <source>&amp;Import Overrides…</source>
        <translation>Overrides &amp;importieren…</translation>
    </message>
    <message>
        <source>&amp;Check Overrides…</source>
        <translation>&amp;Overrides prüfen…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportieren</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Quantized &amp;Model…</source>
        <translation>Quantisiertes &amp;Modell…</translation>
    </message>
    <message>
        <source>&amp;Report as HTML…</source>
        <translation>&amp;Bericht als HTML…</translation>
    </message>
    <message>
        <source>&amp;Copy as Command Line</source>
        <translation>Als &amp;Kommandozeile kopieren</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>&amp;Suchen</translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation>&amp;Nächster Treffer</translation>
    </message>
    <message>
        <source>Find &amp;Previous</source>
        <translation>&amp;Vorheriger Treffer</translation>
    </message>
    <message>
        <source>&amp;Copy Names</source>
        <translation>Namen &amp;kopieren</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Alles auswählen</translation>
    </message>
    <message>
        <source>&amp;Clear Mark</source>
        <translation>Markierung &amp;entfernen</translation>
    </message>
    <message>
        <source>Select the Enclosing &amp;Module</source>
        <translation>Umgebendes &amp;Modul auswählen</translation>
    </message>
    <message>
        <source>Select Everything &amp;Between</source>
        <translation>Alles da&amp;zwischen auswählen</translation>
    </message>
    <message>
        <source>Select Everything &amp;Upstream</source>
        <translation>Alles da&amp;vor auswählen</translation>
    </message>
    <message>
        <source>Select Everything &amp;Downstream</source>
        <translation>Alles da&amp;nach auswählen</translation>
    </message>
    <message>
        <source>Clear All &amp;Overrides</source>
        <translation>Alle &amp;Overrides entfernen</translation>
    </message>
    <message>
        <source>Clear overrides</source>
        <translation>Overrides entfernen</translation>
    </message>
    <message>
        <source>Type a &amp;Pattern</source>
        <translation>M&amp;uster eingeben</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>&amp;Modell</translation>
    </message>
    <message>
        <source>&amp;QDQ Preview</source>
        <translation>&amp;QDQ-Vorschau</translation>
    </message>
    <message>
        <source>As E&amp;xecuted</source>
        <translation>&amp;Wie ausgeführt</translation>
    </message>
    <message>
        <source>&amp;Names</source>
        <translation>&amp;Namen</translation>
    </message>
    <message>
        <source>&amp;Attributes</source>
        <translation>&amp;Attribute</translation>
    </message>
    <message>
        <source>&amp;Weights</source>
        <translation>&amp;Gewichte</translation>
    </message>
    <message>
        <source>Mo&amp;dules</source>
        <translation>Mo&amp;dule</translation>
    </message>
    <message>
        <source>&amp;Horizontal</source>
        <translation>&amp;Horizontal</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Farbschema</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>&amp;Bereiche</translation>
    </message>
    <message>
        <source>&amp;Fold All</source>
        <translation>Alle &amp;zuklappen</translation>
    </message>
    <message>
        <source>&amp;Unfold All</source>
        <translation>Alle a&amp;ufklappen</translation>
    </message>
    <message>
        <source>Leave &amp;Body</source>
        <translation>Subgra&amp;ph verlassen</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Vergrößern</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>Actual &amp;Size</source>
        <translation>&amp;Originalgröße</translation>
    </message>
    <message>
        <source>Fit &amp;Everything</source>
        <translation>A&amp;lles einpassen</translation>
    </message>
    <message>
        <source>&amp;Go to the Inputs</source>
        <translation>Zu den &amp;Eingängen</translation>
    </message>
    <message>
        <source>Move Focus to the &amp;Canvas</source>
        <translation>Fokus auf die Zei&amp;chenfläche</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>Wie das &amp;System</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>The language changes when Quantscope starts again.</source>
        <translation>Die Sprache ändert sich beim nächsten Start von Quantscope.</translation>
    </message>
    <message>
        <source>Choose &amp;Data…</source>
        <translation>&amp;Daten wählen…</translation>
    </message>
    <message>
        <source>&amp;Analyze</source>
        <translation>&amp;Analysieren</translation>
    </message>
    <message>
        <source>&amp;Tune…</source>
        <translation>&amp;Tuning…</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Stopp</translation>
    </message>
    <message>
        <source>&amp;Compare with a Quantized Model…</source>
        <translation>Mit quantisiertem Modell &amp;vergleichen…</translation>
    </message>
    <message>
        <source>&amp;Execution Provider</source>
        <translation>&amp;Execution Provider</translation>
    </message>
    <message>
        <source>The provider cannot be used.</source>
        <translation>Der Provider lässt sich nicht verwenden.</translation>
    </message>
    <message>
        <source>Nothing lies between these nodes.</source>
        <translation>Zwischen diesen Knoten liegt nichts.</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>Select the Enclosing Bloc&amp;k</source>
        <translation>Umgebenden &amp;Block auswählen</translation>
    </message>
    <message>
        <source>Reloa&amp;d</source>
        <translation>&amp;Neu laden</translation>
    </message>
    <message>
        <source>&amp;Weights and Activations Apart</source>
        <translation>&amp;Gewichte und Aktivierungen getrennt</translation>
    </message>
    <message>
        <source>&amp;Goal…</source>
        <translation>Vor&amp;gabe…</translation>
    </message>
    <message>
        <source>R&amp;untime…</source>
        <translation>R&amp;untime…</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>Noch nichts</translation>
    </message>
    <message>
        <source>Drawing as &amp;SVG…</source>
        <translation>Zeichnung als &amp;SVG…</translation>
    </message>
    <message>
        <source>Drawing as &amp;PNG…</source>
        <translation>Zeichnung als &amp;PNG…</translation>
    </message>
    <message>
        <source>&amp;Explain</source>
        <translation>Ursachen</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Bloc&amp;ks</source>
        <translation>Blöc&amp;ke</translation>
    </message>
    <message>
        <source>Shape A&amp;rithmetic</source>
        <translation>Formbe&amp;rechnungen</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>Umbruch</translation>
    </message>
    <message>
        <source>Plain &amp;View</source>
        <translation>Schlichte Ansicht</translation>
    </message>
    <message>
        <source>&amp;Input Shapes…</source>
        <translation>Eingangsformen…</translation>
    </message>
    <message>
        <source>Com&amp;pare Later Results with This Run</source>
        <translation>Spätere Ergebnisse mit diesem Lauf vergleichen</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;Walk-through</source>
        <translation>&amp;Rundgang</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Tasten</translation>
    </message>
    <message>
        <source>&amp;Patterns</source>
        <translation>&amp;Muster</translation>
    </message>
    <message>
        <source>Change input shapes</source>
        <translation>Eingangsformen ändern</translation>
    </message>
    <message>
        <source>Overrides (JSON) for another tool</source>
        <translation>Overrides (JSON) für ein anderes Werkzeug</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Graph</translation>
    </message>
    <message>
        <source>Navi&amp;gate</source>
        <translation>Navigieren</translation>
    </message>
</context>
<context>
    <name>RecentRow</name>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>Gestern</translation>
    </message>
    <message>
        <source>The file is gone</source>
        <translation>Die Datei fehlt</translation>
    </message>
    <message>
        <source>The model has moved</source>
        <translation>Das Modell wurde verschoben</translation>
    </message>
    <message>
        <source>Locate it…</source>
        <translation>Suchen…</translation>
    </message>
</context>
<context>
    <name>TaskCell</name>
    <message>
        <source>The task&apos;s figure</source>
        <translation>Die Kennzahl der Aufgabe</translation>
    </message>
    <message>
        <source>Set a goal…</source>
        <translation>Vorgabe setzen…</translation>
    </message>
</context>
<context>
    <name>quantscope::Activity</name>
    <message>
        <source>Working…</source>
        <translation>In Arbeit…</translation>
    </message>
    <message>
        <source>%1, %2 of %3</source>
        <translation>%1, %2 von %3</translation>
    </message>
</context>
<context>
    <name>quantscope::AwaitedResults</name>
    <message>
        <source>Choose Samples…</source>
        <translation>Samples wählen…</translation>
    </message>
    <message>
        <source>This fills in when the analysis is done.</source>
        <translation>Das erscheint, sobald die Analyse fertig ist.</translation>
    </message>
    <message>
        <source>There are no figures, because the analysis failed. The Messages tab says why.</source>
        <translation>Es gibt keine Kennzahlen, weil die Analyse fehlgeschlagen ist. Der Reiter „Meldungen“ nennt den Grund.</translation>
    </message>
    <message>
        <source>There are no figures, because the analysis has not run to its end.</source>
        <translation>Es gibt keine Kennzahlen, weil die Analyse nicht zu Ende gelaufen ist.</translation>
    </message>
    <message>
        <source>Analyze</source>
        <translation>Analysieren</translation>
    </message>
</context>
<context>
    <name>quantscope::BaselineChooser</name>
    <message>
        <source>Compare with</source>
        <translation>Vergleichen mit</translation>
    </message>
    <message>
        <source>No run</source>
        <translation>Kein Lauf</translation>
    </message>
</context>
<context>
    <name>quantscope::CanvasBar</name>
    <message>
        <source>Modules</source>
        <translation>Module</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>QDQ preview</source>
        <translation>QDQ-Vorschau</translation>
    </message>
    <message>
        <source>As executed</source>
        <translation>Wie ausgeführt</translation>
    </message>
    <message>
        <source>As nodes</source>
        <translation>Als Knoten</translation>
    </message>
    <message>
        <source>Draw Q and DQ as nodes</source>
        <translation>Q und DQ als Knoten zeichnen</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>Einfärben nach</translation>
    </message>
    <message>
        <source>Show the tree of modules</source>
        <translation>Den Baum der Module zeigen</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Blöcke</translation>
    </message>
    <message>
        <source>Draw a layer with its normalization and activation as one card, and hide shape arithmetic</source>
        <translation>Eine Schicht mit ihrer Normalisierung und Aktivierung als eine Karte zeichnen und Formberechnungen ausblenden</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>Umbruch</translation>
    </message>
    <message>
        <source>Cut a long chain into columns</source>
        <translation>Eine lange Kette in Spalten umbrechen</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Schlicht</translation>
    </message>
    <message>
        <source>Draw every node by itself in its operator&apos;s colour, as Netron does</source>
        <translation>Jeden Knoten einzeln in der Farbe seines Operators zeichnen, wie Netron</translation>
    </message>
    <message>
        <source>Zoom out (Ctrl+-)</source>
        <translation>Verkleinern (Strg+-)</translation>
    </message>
    <message>
        <source>Actual size (Ctrl+0)</source>
        <translation>Originalgröße (Strg+0)</translation>
    </message>
    <message>
        <source>Zoom in (Ctrl++)</source>
        <translation>Vergrößern (Strg++)</translation>
    </message>
    <message>
        <source>Fit everything (Ctrl+9)</source>
        <translation>Alles einpassen (Strg+9)</translation>
    </message>
    <message>
        <source>As executed (predicted)</source>
        <translation>Wie ausgeführt (Prognose)</translation>
    </message>
    <message>
        <source>The graph that ONNX Runtime runs, after it has fused the quantized model</source>
        <translation>Der Graph, den ONNX Runtime ausführt, nachdem sie das quantisierte Modell fusioniert hat</translation>
    </message>
    <message>
        <source>This target cannot run here, so its kernels are predicted from its file</source>
        <translation>Diese Zielplattform läuft hier nicht, daher werden ihre Kernels anhand ihrer Datei vorhergesagt</translation>
    </message>
    <message>
        <source>The partitions are those of your runtime. The kernels&apos; names come from the target&apos;s file</source>
        <translation>Die Partitionen stammen von Ihrer Runtime. Die Namen der Kernel stammen aus der Datei der Zielplattform</translation>
    </message>
</context>
<context>
    <name>quantscope::CanvasPane</name>
    <message>
        <source>Entered bodies</source>
        <translation>Geöffnete Subgraphen</translation>
    </message>
    <message>
        <source>Open an ONNX model (Ctrl+O), or drop one here.</source>
        <translation>Öffnen Sie ein ONNX-Modell (Strg+O) oder ziehen Sie eines hierher.</translation>
    </message>
    <message>
        <source>Go back here (Backspace)</source>
        <translation>Hierher zurück (Rücktaste)</translation>
    </message>
</context>
<context>
    <name>quantscope::CostPanel</name>
    <message>
        <source>Quality against cost</source>
        <translation>Qualität gegen Kosten</translation>
    </message>
    <message>
        <source>Figure to compare the runs by</source>
        <translation>Kennzahl für den Vergleich der Läufe</translation>
    </message>
    <message>
        <source>Cost to compare the runs by</source>
        <translation>Kosten für den Vergleich der Läufe</translation>
    </message>
    <message>
        <source>by</source>
        <translation>nach</translation>
    </message>
</context>
<context>
    <name>quantscope::DataDialog</name>
    <message>
        <source>Calibration samples</source>
        <translation>Kalibriersamples</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Ordner…</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>Datei…</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Samples</translation>
    </message>
    <message>
        <source>The true boxes were found.</source>
        <translation>Die wahren Boxen wurden gefunden.</translation>
    </message>
    <message>
        <source>The true classes were found.</source>
        <translation>Die wahren Klassen wurden gefunden.</translation>
    </message>
    <message>
        <source>Choose Samples</source>
        <translation>Samples wählen</translation>
    </message>
    <message>
        <source>A folder or a file</source>
        <translation>Ein Ordner oder eine Datei</translation>
    </message>
    <message>
        <source>Type…</source>
        <translation>Eingeben…</translation>
    </message>
    <message>
        <source>Limits, labels and other options</source>
        <translation>Anzahl, Labels und weitere Optionen</translation>
    </message>
    <message>
        <source>Which files can I use?</source>
        <translation>Welche Dateien kann ich verwenden?</translation>
    </message>
    <message>
        <source>Use these samples</source>
        <translation>Diese Samples verwenden</translation>
    </message>
    <message>
        <source>The model&apos;s preprocessor_config.json fills in whatever you leave as it is here. The preview shows the result.</source>
        <translation>Die preprocessor_config.json des Modells bestimmt alles, was Sie hier unverändert lassen. Die Vorschau zeigt das Ergebnis.</translation>
    </message>
    <message>
        <source>Each sample appears here once you have chosen some.</source>
        <translation>Hier erscheinen die Samples, sobald Sie welche gewählt haben.</translation>
    </message>
    <message>
        <source>Looking at the files…</source>
        <translation>Die Dateien werden durchgesehen…</translation>
    </message>
    <message>
        <source>Trying the usual ways to prepare these images on the model…</source>
        <translation>Die üblichen Vorverarbeitungen dieser Bilder werden am Modell erprobt…</translation>
    </message>
    <message>
        <source>Whole recordings may be too long for this model. Give the length of a frame, such as 512.</source>
        <translation>Ganze Aufnahmen sind für dieses Modell vielleicht zu lang. Geben Sie die Länge eines Frames an, etwa 512.</translation>
    </message>
    <message>
        <source>These samples cannot be shown.</source>
        <translation>Diese Samples können nicht angezeigt werden.</translation>
    </message>
</context>
<context>
    <name>quantscope::DepthChoices</name>
    <message>
        <source>Quantscope&apos;s own model, for comparison</source>
        <translation>Das Modell von Quantscope, zum Vergleich</translation>
    </message>
    <message>
        <source>Full encodings, with a repaired model</source>
        <translation>Vollständige Encodings, mit repariertem Modell</translation>
    </message>
    <message>
        <source>Full encodings</source>
        <translation>Vollständige Encodings</translation>
    </message>
    <message>
        <source>Every scale, for your model as it is.</source>
        <translation>Alle Skalierungen, für Ihr unverändertes Modell.</translation>
    </message>
    <message>
        <source>Precisions only</source>
        <translation>Nur Präzisionen</translation>
    </message>
    <message>
        <source>Every scale, and a copy of your model whose weights Quantscope has adjusted for rounding.</source>
        <translation>Alle Skalierungen und eine Kopie Ihres Modells, deren Gewichte Quantscope an die Rundung angepasst hat.</translation>
    </message>
    <message>
        <source>Only the types. The other tool chooses its own ranges, so this result is an estimate.</source>
        <translation>Nur die Typen. Das andere Werkzeug wählt eigene Wertebereiche, daher ist dieses Ergebnis eine Schätzung.</translation>
    </message>
</context>
<context>
    <name>quantscope::DetailsTree</name>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Cumulative SNR</source>
        <translation>Kumuliertes SNR</translation>
    </message>
    <message>
        <source>Copy Value</source>
        <translation>Wert kopieren</translation>
    </message>
    <message>
        <source>Selected nodes</source>
        <translation>Ausgewählte Knoten</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Producer</source>
        <translation>Erzeuger</translation>
    </message>
    <message>
        <source>IR version</source>
        <translation>IR-Version</translation>
    </message>
    <message>
        <source>Opset</source>
        <translation>Opset</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Eingänge</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>Ausgänge</translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation>Metadaten</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>Attribute</translation>
    </message>
    <message>
        <source>Domain</source>
        <translation>Domäne</translation>
    </message>
    <message>
        <source>Stands for</source>
        <translation>Steht für</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>Quantization (out of date)</source>
        <translation>Quantisierung (veraltet)</translation>
    </message>
    <message>
        <source>Quantization</source>
        <translation>Quantisierung</translation>
    </message>
    <message>
        <source>As the compared file has it.</source>
        <translation>Wie in der verglichenen Datei.</translation>
    </message>
    <message>
        <source>Held as</source>
        <translation>Liegt vor als</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>Kanäle</translation>
    </message>
    <message>
        <source>rescaled by equalization; the figures are those after it</source>
        <translation>durch Angleichung umskaliert; die Werte gelten danach</translation>
    </message>
    <message>
        <source>Local SNR</source>
        <translation>Lokales SNR</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Skalierung</translation>
    </message>
    <message>
        <source>%1 to %2, in blocks of %3 on axis %4</source>
        <translation>%1 bis %2, in Blöcken zu %3 auf Achse %4</translation>
    </message>
    <message>
        <source>%1 to %2, per channel on axis %3</source>
        <translation>%1 bis %2, pro Kanal auf Achse %3</translation>
    </message>
    <message>
        <source>Zero point</source>
        <translation>Nullpunkt</translation>
    </message>
    <message>
        <source>one for each scale</source>
        <translation>einer pro Skalierung</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Wertebereich</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Clipped</source>
        <translation>Geclippt</translation>
    </message>
    <message>
        <source>Stored values</source>
        <translation>Gespeicherte Werte</translation>
    </message>
    <message>
        <source>Extremes</source>
        <translation>Extremwerte</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>Std.-Abw.</translation>
    </message>
    <message>
        <source>Zeros</source>
        <translation>Nullen</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>Operator</translation>
    </message>
    <message>
        <source>Part of</source>
        <translation>Teil von</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>MACs</source>
        <translation>MACs</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Size of weights</source>
        <translation>Gewichtsgröße</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation>Tensor</translation>
    </message>
</context>
<context>
    <name>quantscope::DifferencePanel</name>
    <message>
        <source>Rules and settings that differ</source>
        <translation>Abweichende Regeln und Einstellungen</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Unterschied</translation>
    </message>
    <message>
        <source>Difference from</source>
        <translation>Unterschied von</translation>
    </message>
    <message>
        <source>Difference to</source>
        <translation>Unterschied zu</translation>
    </message>
    <message>
        <source>Mark a node or change a setting. The next run is then compared with this one here.</source>
        <translation>Markieren Sie einen Knoten oder ändern Sie eine Einstellung. Der nächste Lauf wird dann hier mit diesem verglichen.</translation>
    </message>
    <message>
        <source>Choose two different runs above.</source>
        <translation>Wählen Sie oben zwei verschiedene Läufe.</translation>
    </message>
    <message>
        <source>Rule or setting</source>
        <translation>Regel oder Einstellung</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Lauf %1</translation>
    </message>
</context>
<context>
    <name>quantscope::EvidencePanel</name>
    <message>
        <source>Why?</source>
        <translation>Warum?</translation>
    </message>
    <message>
        <source>What the heat map shows</source>
        <translation>Was die Heatmap zeigt</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Previous sample</source>
        <translation>Vorheriges Sample</translation>
    </message>
    <message>
        <source>Next sample</source>
        <translation>Nächstes Sample</translation>
    </message>
    <message>
        <source>The weights of %1</source>
        <translation>Die Gewichte von %1</translation>
    </message>
    <message>
        <source>The input of %1</source>
        <translation>Der Eingang von %1</translation>
    </message>
    <message>
        <source>The output of %1</source>
        <translation>Der Ausgang von %1</translation>
    </message>
    <message>
        <source>Nothing that is rounded here causes any error.</source>
        <translation>Nichts, was hier gerundet wird, verursacht einen Fehler.</translation>
    </message>
    <message>
        <source>The tensor cannot be shown: %1</source>
        <translation>Der Tensor lässt sich nicht zeigen: %1</translation>
    </message>
    <message>
        <source>This sample does not reach the tensor. Try the next one.</source>
        <translation>Dieses Sample erreicht den Tensor nicht. Versuchen Sie das nächste.</translation>
    </message>
    <message>
        <source>Reading the tensor…</source>
        <translation>Der Tensor wird gelesen…</translation>
    </message>
    <message>
        <source>The tensor is shown once the shares are up to date again.</source>
        <translation>Der Tensor erscheint, sobald die Anteile wieder aktuell sind.</translation>
    </message>
    <message>
        <source>Image row by channel, for %1</source>
        <translation>Bildzeile nach Kanal, für %1</translation>
    </message>
    <message>
        <source>Position by channel, for %1</source>
        <translation>Position nach Kanal, für %1</translation>
    </message>
    <message>
        <source>Each column holds the weights of one channel</source>
        <translation>Jede Spalte enthält die Gewichte eines Kanals</translation>
    </message>
    <message>
        <source>with the channels as the repairs have rescaled them</source>
        <translation>mit den Kanälen, wie die Reparaturen sie umskaliert haben</translation>
    </message>
    <message>
        <source>Its only channel, for %1</source>
        <translation>Der einzige Kanal, für %1</translation>
    </message>
    <message>
        <source>Token by channel, for %1</source>
        <translation>Token nach Kanal, für %1</translation>
    </message>
</context>
<context>
    <name>quantscope::ExecutedNodes</name>
    <message>
        <source>%1 of the model</source>
        <translation>%1 des Modells</translation>
    </message>
    <message>
        <source>%1 in float</source>
        <translation>%1 in Float</translation>
    </message>
    <message>
        <source>For one sample of the quantized model, on one thread of this machine.</source>
        <translation>Für ein Sample des quantisierten Modells, auf einem Thread dieses Rechners.</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Runs as</source>
        <translation>Läuft als</translation>
    </message>
    <message>
        <source>MACs</source>
        <translation>MACs</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
</context>
<context>
    <name>quantscope::ExecutionPanel</name>
    <message>
        <source>Execution</source>
        <translation>Ausführung</translation>
    </message>
    <message>
        <source>Saturation</source>
        <translation>Sättigung</translation>
    </message>
    <message>
        <source>No layer can saturate.</source>
        <translation>Keine Schicht kann sättigen.</translation>
    </message>
    <message>
        <source>%1 can saturate on x86 CPUs without VNNI.</source>
        <translation>In %1 ist auf x86-CPUs ohne VNNI Sättigung möglich.</translation>
    </message>
    <message>
        <source>How each node runs</source>
        <translation>Wie jeder Knoten läuft</translation>
    </message>
    <message>
        <source>Choose samples to see which nodes run in integers, and how fast.</source>
        <translation>Wählen Sie Samples, um zu sehen, welche Knoten mit Integern laufen und wie schnell.</translation>
    </message>
</context>
<context>
    <name>quantscope::ExplainPage</name>
    <message>
        <source>Explain</source>
        <translation>Ursachen</translation>
    </message>
    <message>
        <source>Part of the page</source>
        <translation>Teil der Seite</translation>
    </message>
    <message>
        <source>Causes</source>
        <translation>Ursachen</translation>
    </message>
    <message>
        <source>Structure</source>
        <translation>Aufbau</translation>
    </message>
    <message>
        <source>What causes the error?</source>
        <translation>Was verursacht den Fehler?</translation>
    </message>
    <message>
        <source>Add the shares up</source>
        <translation>Anteile zusammenfassen</translation>
    </message>
    <message>
        <source>By role</source>
        <translation>Nach Rolle</translation>
    </message>
    <message>
        <source>By layer</source>
        <translation>Nach Schicht</translation>
    </message>
    <message>
        <source>By node</source>
        <translation>Nach Knoten</translation>
    </message>
    <message>
        <source>A role is the same part of every layer.</source>
        <translation>Eine Rolle ist derselbe Teil jeder Schicht.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Open a model to see what causes its error.</source>
        <translation>Öffnen Sie ein Modell, um zu sehen, was seinen Fehler verursacht.</translation>
    </message>
    <message>
        <source>Open a model…</source>
        <translation>Modell öffnen…</translation>
    </message>
    <message>
        <source>This model is quantized already. To see what causes its error, open its float model, and compare that with this file.</source>
        <translation>Dieses Modell ist schon quantisiert. Um zu sehen, was seinen Fehler verursacht, öffnen Sie sein Float-Modell und vergleichen Sie es mit dieser Datei.</translation>
    </message>
    <message>
        <source>Add samples to see what causes the error.</source>
        <translation>Fügen Sie Samples hinzu, um zu sehen, was den Fehler verursacht.</translation>
    </message>
    <message>
        <source>Choose samples…</source>
        <translation>Samples wählen…</translation>
    </message>
    <message>
        <source>Trying each rounding alone, to see what causes the error: %1%</source>
        <translation>Jede Rundung wird einzeln erprobt, um die Ursachen des Fehlers zu finden: %1%</translation>
    </message>
    <message>
        <source>The causes could not be measured: %1</source>
        <translation>Die Ursachen ließen sich nicht messen: %1</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Finding the causes runs the model many times, which takes a while if it is large.</source>
        <translation>Die Suche nach den Ursachen führt das Modell viele Male aus, was bei einem großen Modell dauert.</translation>
    </message>
    <message>
        <source>Find the causes</source>
        <translation>Ursachen suchen</translation>
    </message>
    <message>
        <source>The causes of the error are measured as soon as the analysis is done.</source>
        <translation>Die Ursachen des Fehlers werden gemessen, sobald die Analyse fertig ist.</translation>
    </message>
    <message>
        <source>There is no result to explain yet.</source>
        <translation>Es gibt noch kein Ergebnis zu erklären.</translation>
    </message>
    <message>
        <source>Analyze</source>
        <translation>Analysieren</translation>
    </message>
    <message>
        <source>Out of date; measuring again: %1%</source>
        <translation>Veraltet; wird neu gemessen: %1%</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>Veraltet</translation>
    </message>
    <message>
        <source>%1 repeated layers, drawn once</source>
        <translation>%1 gleiche Schichten, einmal gezeigt</translation>
    </message>
    <message>
        <source>By module</source>
        <translation>Nach Modul</translation>
    </message>
</context>
<context>
    <name>quantscope::ExportCommands</name>
    <message>
        <source>%1: %2 simulated</source>
        <translation>%1: %2 simuliert</translation>
    </message>
    <message>
        <source>%1: %2 deployed</source>
        <translation>%1: %2 real</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>Es wurde nichts exportiert.</translation>
    </message>
    <message>
        <source>An export is running.</source>
        <translation>Ein Export läuft bereits.</translation>
    </message>
    <message>
        <source>Wait for it, or cancel it.</source>
        <translation>Warten Sie ihn ab oder brechen Sie ihn ab.</translation>
    </message>
    <message>
        <source>Export Report</source>
        <translation>Bericht exportieren</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>Webseiten (*.html)</translation>
    </message>
    <message>
        <source>A report needs figures that are up to date. Analyze the float model first.</source>
        <translation>Ein Bericht braucht aktuelle Messwerte. Analysieren Sie zuerst das Float-Modell.</translation>
    </message>
    <message>
        <source>Export Quantized Model</source>
        <translation>Quantisiertes Modell exportieren</translation>
    </message>
    <message>
        <source>ONNX models (*.onnx)</source>
        <translation>ONNX-Modelle (*.onnx)</translation>
    </message>
    <message>
        <source>Wrote %1, and checked that it loads and runs.</source>
        <translation>%1 wurde geschrieben und geprüft: Es lässt sich laden und ausführen.</translation>
    </message>
    <message>
        <source>Wrote %1, and checked that it loads.</source>
        <translation>%1 wurde geschrieben und geprüft: Es lässt sich laden.</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 wurde geschrieben.</translation>
    </message>
    <message>
        <source>Export View</source>
        <translation>Ansicht exportieren</translation>
    </message>
    <message>
        <source>Copied the command line.</source>
        <translation>Kommandozeile kopiert.</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Als Nächstes: %1</translation>
    </message>
    <message>
        <source>Wrote %1 and %2.</source>
        <translation>%1 und %2 geschrieben.</translation>
    </message>
    <message>
        <source>The exported %1 was not measured, and may give a worse model than that.</source>
        <translation>Die exportierte Datei %1 wurde nicht gemessen und kann ein schlechteres Modell ergeben.</translation>
    </message>
    <message>
        <source>The model that the exported %1 gives is %2</source>
        <translation>Das Modell, das die exportierte Datei %1 ergibt, ist %2</translation>
    </message>
    <message>
        <source>Open the Report</source>
        <translation>Bericht öffnen</translation>
    </message>
    <message>
        <source>Show the Folder</source>
        <translation>Ordner zeigen</translation>
    </message>
    <message>
        <source>The model is %1</source>
        <translation>Das Modell ist %1</translation>
    </message>
    <message>
        <source>The next step makes the other tool apply it.</source>
        <translation>Mit dem nächsten Schritt wendet das andere Werkzeug sie an.</translation>
    </message>
    <message>
        <source>Co&amp;py the Next Step</source>
        <translation>Nächsten Schritt &amp;kopieren</translation>
    </message>
    <message>
        <source>The model that this file gives is %1.</source>
        <translation>Das Modell, das diese Datei ergibt, ist %1.</translation>
    </message>
    <message>
        <source>Quantscope&apos;s own is %1.</source>
        <translation>Das von Quantscope ist %1.</translation>
    </message>
    <message>
        <source>The desktop has no program to open it with.</source>
        <translation>Der Desktop hat kein Programm, um das zu öffnen.</translation>
    </message>
    <message>
        <source>%1, with %2 (predicted)</source>
        <translation>%1, mit %2 (vorhergesagt)</translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <translation>%1, mit %2</translation>
    </message>
</context>
<context>
    <name>quantscope::ExportDialog</name>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Qualcomm&apos;s tool</source>
        <translation>Qualcomm-Werkzeug</translation>
    </message>
    <message>
        <source>Write the samples as an &amp;input list</source>
        <translation>Samples als &amp;Eingabeliste schreiben</translation>
    </message>
    <message>
        <source>Write an input list</source>
        <translation>Eingabeliste schreiben</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>The file</source>
        <translation>Die Datei</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Warnungen</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Nächster Schritt</translation>
    </message>
    <message>
        <source>Export Overrides</source>
        <translation>Overrides exportieren</translation>
    </message>
    <message>
        <source>For QAIRT&apos;s tools</source>
        <translation>Für QAIRT-Werkzeuge</translation>
    </message>
    <message>
        <source>For QNN&apos;s tools</source>
        <translation>Für QNN-Werkzeuge</translation>
    </message>
    <message>
        <source>For SNPE&apos;s tools</source>
        <translation>Für SNPE-Werkzeuge</translation>
    </message>
    <message>
        <source>This cannot be exported.</source>
        <translation>Das lässt sich nicht exportieren.</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>&amp;Durchsuchen…</translation>
    </message>
    <message>
        <source>Co&amp;py the Next Step</source>
        <translation>Nächsten Schritt &amp;kopieren</translation>
    </message>
    <message>
        <source>Preparing…</source>
        <translation>Wird vorbereitet…</translation>
    </message>
    <message>
        <source>
… %1 in all</source>
        <translation>
… insgesamt %1</translation>
    </message>
    <message>
        <source>None.</source>
        <translation>Keine.</translation>
    </message>
    <message>
        <source>&amp;Measure</source>
        <translation>&amp;Messen</translation>
    </message>
    <message>
        <source>Stop &amp;Measuring</source>
        <translation>&amp;Messen anhalten</translation>
    </message>
    <message>
        <source>Measuring the model that this file gives…</source>
        <translation>Das Modell, das diese Datei ergibt, wird gemessen…</translation>
    </message>
    <message>
        <source>The model that this file gives has not been measured.</source>
        <translation>Das Modell, das diese Datei ergibt, wurde nicht gemessen.</translation>
    </message>
    <message>
        <source>Measuring the model that this file gives takes a float model and its samples.</source>
        <translation>Um das Modell zu messen, das diese Datei ergibt, braucht es ein Float-Modell und seine Samples.</translation>
    </message>
    <message>
        <source>%1, and %2 beside it</source>
        <translation>%1 und daneben %2</translation>
    </message>
    <message>
        <source>%1 exists. Replace it?</source>
        <translation>%1 existiert bereits. Ersetzen?</translation>
    </message>
    <message>
        <source>About the file</source>
        <translation>Über die Datei</translation>
    </message>
    <message>
        <source>All formats</source>
        <translation>Alle Formate</translation>
    </message>
    <message>
        <source>Export for another tool</source>
        <translation>Für ein anderes Werkzeug exportieren</translation>
    </message>
    <message>
        <source>That tool builds its own model from this file. Each choice shows how good that model is.</source>
        <translation>Das Werkzeug baut aus dieser Datei ein eigenes Modell. Jede Wahl zeigt, wie gut dieses Modell ist.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>The model that this file gives is %1</source>
        <translation>Das Modell, das diese Datei ergibt, ist %1</translation>
    </message>
    <message>
        <source>Choose samples first to export scales too, and to see how good the model is.</source>
        <translation>Wählen Sie zuerst Samples, um auch Skalierungen zu exportieren und zu sehen, wie gut das Modell ist.</translation>
    </message>
</context>
<context>
    <name>quantscope::FileCommands</name>
    <message>
        <source>The model cannot be opened.</source>
        <translation>Das Modell lässt sich nicht öffnen.</translation>
    </message>
    <message>
        <source>The project cannot be opened.</source>
        <translation>Das Projekt lässt sich nicht öffnen.</translation>
    </message>
    <message>
        <source>The project&apos;s model is no longer at %1.</source>
        <translation>Das Modell des Projekts liegt nicht mehr unter %1.</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>Suchen…</translation>
    </message>
    <message>
        <source>Locate the Model</source>
        <translation>Modell suchen</translation>
    </message>
    <message>
        <source>ONNX models (*.onnx)</source>
        <translation>ONNX-Modelle (*.onnx)</translation>
    </message>
    <message>
        <source>The model has changed since this project was saved. Check that the rules still match what you meant.</source>
        <translation>Das Modell hat sich geändert, seit dieses Projekt gespeichert wurde. Prüfen Sie, ob die Regeln noch auf die gemeinten Knoten zutreffen.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Models and projects (*.onnx *.quantscope);;All files (*)</source>
        <translation>Modelle und Projekte (*.onnx *.quantscope);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>The example cannot be opened.</source>
        <translation>Das Beispiel lässt sich nicht öffnen.</translation>
    </message>
    <message>
        <source>Choose data</source>
        <translation>Daten wählen</translation>
    </message>
    <message>
        <source>Load Recipe</source>
        <translation>Rezept laden</translation>
    </message>
    <message>
        <source>Recipes and projects (*.json *.quantscope)</source>
        <translation>Rezepte und Projekte (*.json *.quantscope)</translation>
    </message>
    <message>
        <source>The recipe cannot be loaded.</source>
        <translation>Das Rezept lässt sich nicht laden.</translation>
    </message>
    <message>
        <source>Load recipe</source>
        <translation>Rezept laden</translation>
    </message>
    <message>
        <source>Compare with a Quantized Model</source>
        <translation>Mit quantisiertem Modell vergleichen</translation>
    </message>
    <message>
        <source>Save Recipe</source>
        <translation>Rezept speichern</translation>
    </message>
    <message>
        <source>Recipes (*.json)</source>
        <translation>Rezepte (*.json)</translation>
    </message>
    <message>
        <source>The recipe was not saved.</source>
        <translation>Das Rezept wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>Save Project</source>
        <translation>Projekt speichern</translation>
    </message>
    <message>
        <source>Projects (*.quantscope)</source>
        <translation>Projekte (*.quantscope)</translation>
    </message>
    <message>
        <source>The project was not saved.</source>
        <translation>Das Projekt wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>Ungespeicherte Änderungen</translation>
    </message>
    <message>
        <source>Save the changes to this project?</source>
        <translation>Änderungen an diesem Projekt speichern?</translation>
    </message>
    <message>
        <source>Changes from a crash cannot be restored.</source>
        <translation>Die Änderungen von vor dem Absturz lassen sich nicht wiederherstellen.</translation>
    </message>
    <message>
        <source>Quantscope ended last time with unsaved changes to %1.</source>
        <translation>Quantscope wurde zuletzt mit ungespeicherten Änderungen an %1 beendet.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Save a project to keep your runs?</source>
        <translation>Ein Projekt speichern, um die Läufe zu behalten?</translation>
    </message>
</context>
<context>
    <name>quantscope::FindBox</name>
    <message>
        <source>Find nodes</source>
        <translation>Knoten suchen</translation>
    </message>
    <message>
        <source>Select all results</source>
        <translation>Alle Treffer auswählen</translation>
    </message>
    <message>
        <source>Words, a glob such as /warp/*, re:EXPRESSION or op:Conv</source>
        <translation>Wörter, ein Glob wie /warp/*, re:AUSDRUCK oder op:Conv</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Select all results (Ctrl+Enter)</source>
        <translation>Alle Treffer auswählen (Strg+Eingabe)</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1 found</source>
        <translation>%1 Treffer</translation>
    </message>
    <message>
        <source>Find a node or pattern</source>
        <translation>Knoten oder Muster suchen</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
</context>
<context>
    <name>quantscope::FindingsPanel</name>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Taken care of</source>
        <translation>Behoben</translation>
    </message>
    <message>
        <source>Tune…</source>
        <translation>Tuning…</translation>
    </message>
    <message>
        <source>Choose samples to see what causes the error.</source>
        <translation>Wählen Sie Samples, um zu sehen, was den Fehler verursacht.</translation>
    </message>
    <message>
        <source>The analysis has found nothing that needs your attention.</source>
        <translation>Die Analyse hat nichts gefunden, worum Sie sich kümmern müssten.</translation>
    </message>
</context>
<context>
    <name>quantscope::GoalCommands</name>
    <message>
        <source>Set the goal</source>
        <translation>Vorgabe setzen</translation>
    </message>
    <message>
        <source>The recipe names a metric command. It does not run until you have read and confirmed it.</source>
        <translation>Das Rezept nennt einen Metrikbefehl. Er läuft erst, wenn Sie ihn gelesen und bestätigt haben.</translation>
    </message>
    <message>
        <source>Review…</source>
        <translation>Prüfen…</translation>
    </message>
</context>
<context>
    <name>quantscope::GoalDialog</name>
    <message>
        <source>Metric command</source>
        <translation>Metrikbefehl</translation>
    </message>
    <message>
        <source>The whole command</source>
        <translation>Der ganze Befehl</translation>
    </message>
    <message>
        <source>Run this command</source>
        <translation>Diesen Befehl ausführen</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>A model is good if it meets all your goals. Without any, the usual bounds for the roles of its outputs decide.</source>
        <translation>Ein Modell ist gut, wenn es alle Ihre Vorgaben erfüllt. Ohne Vorgaben entscheiden die üblichen Grenzen für die Rollen seiner Ausgänge.</translation>
    </message>
    <message>
        <source>A shell command that gets a model&apos;s path as its last argument, and prints a number. It runs after every change.</source>
        <translation>Ein Shell-Befehl, der den Pfad eines Modells als letztes Argument erhält und eine Zahl ausgibt. Er läuft nach jeder Änderung.</translation>
    </message>
    <message>
        <source>such as: python evaluate.py</source>
        <translation>etwa: python evaluate.py</translation>
    </message>
    <message>
        <source>This command comes from a file, and has not run. It could do anything that you can do on this computer, so read all of it:</source>
        <translation>Dieser Befehl stammt aus einer Datei und wurde nicht ausgeführt. Er könnte alles tun, was Sie auf diesem Rechner tun können. Lesen Sie ihn deshalb ganz:</translation>
    </message>
    <message>
        <source>Your own metric</source>
        <translation>Ihre eigene Metrik</translation>
    </message>
    <message>
        <source>&amp;Run this command of %1 characters</source>
        <translation>Diesen Befehl mit %1 Zeichen &amp;ausführen</translation>
    </message>
    <message>
        <source>A goal for your metric needs a command that may run.</source>
        <translation>Eine Vorgabe für Ihre Metrik braucht einen Befehl, der laufen darf.</translation>
    </message>
    <message>
        <source>Use Your Own &amp;Metric</source>
        <translation>Eigene &amp;Metrik verwenden</translation>
    </message>
    <message>
        <source>Set and &amp;Tune…</source>
        <translation>Festlegen und &amp;tunen…</translation>
    </message>
    <message>
        <source>Set the goal, and let Quantscope search for marks that meet it</source>
        <translation>Die Vorgabe festlegen und Quantscope nach Markierungen suchen lassen, die sie erfüllen</translation>
    </message>
    <message>
        <source>What must the quantized model keep?</source>
        <translation>Was muss das quantisierte Modell behalten?</translation>
    </message>
    <message>
        <source>Set the Goal</source>
        <translation>Vorgabe festlegen</translation>
    </message>
</context>
<context>
    <name>quantscope::GoalList</name>
    <message>
        <source>&amp;Add a Goal</source>
        <translation>Vorgabe &amp;hinzufügen</translation>
    </message>
</context>
<context>
    <name>quantscope::GoalRow</name>
    <message>
        <source> dB</source>
        <translation> dB</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Kennzahl</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>Bound</source>
        <translation>Grenze</translation>
    </message>
    <message>
        <source>at least</source>
        <translation>mindestens</translation>
    </message>
    <message>
        <source>at most</source>
        <translation>höchstens</translation>
    </message>
    <message>
        <source>Remove this goal</source>
        <translation>Diese Vorgabe entfernen</translation>
    </message>
    <message>
        <source>%1 It is %2 now.</source>
        <translation>%1 Derzeit: %2.</translation>
    </message>
</context>
<context>
    <name>quantscope::GraphCanvas</name>
    <message>
        <source>Model graph</source>
        <translation>Modellgraph</translation>
    </message>
    <message>
        <source>Arrow keys move along edges. Enter opens a module or a block. Keys 1 to 4 set the precision.</source>
        <translation>Die Pfeiltasten folgen den Kanten. Die Eingabetaste öffnet ein Modul oder einen Block. Die Tasten 1 bis 4 setzen die Präzision.</translation>
    </message>
    <message>
        <source>A double-click opens it.</source>
        <translation>Zum Öffnen doppelklicken.</translation>
    </message>
    <message>
        <source>%1 in one of the samples</source>
        <translation>%1 in einem der Samples</translation>
    </message>
</context>
<context>
    <name>quantscope::GraphPage</name>
    <message>
        <source>Inspector or Rules</source>
        <translation>Inspektor oder Regeln</translation>
    </message>
    <message>
        <source>&amp;Modules</source>
        <translation>&amp;Module</translation>
    </message>
    <message>
        <source>&amp;Inspector and Rules</source>
        <translation>&amp;Inspektor und Regeln</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
</context>
<context>
    <name>quantscope::GroupOverview</name>
    <message>
        <source>8-bit %1</source>
        <translation>8 Bit %1</translation>
    </message>
    <message>
        <source>16-bit %1</source>
        <translation>16 Bit %1</translation>
    </message>
    <message>
        <source>float %1</source>
        <translation>Float %1</translation>
    </message>
    <message>
        <source>Share of MACs</source>
        <translation>Anteil der MACs</translation>
    </message>
    <message>
        <source>The nodes that matter most</source>
        <translation>Die wichtigsten Knoten</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>%1, opset %2</source>
        <translation>%1, Opset %2</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingang</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>Share of the error</source>
        <translation>Fehleranteil</translation>
    </message>
    <message>
        <source>%1, %2 of all</source>
        <translation>%1, %2 von allem</translation>
    </message>
    <message>
        <source>MACs</source>
        <translation>MACs</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Size of weights</source>
        <translation>Gewichtsgröße</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Cumulative SNR</source>
        <translation>Kumuliertes SNR</translation>
    </message>
    <message>
        <source>Of the worst tensor that leaves these nodes.</source>
        <translation>Des schlechtesten Tensors, der diese Knoten verlässt.</translation>
    </message>
    <message>
        <source>Largest shares of the error</source>
        <translation>Größte Fehleranteile</translation>
    </message>
    <message>
        <source>Most MACs</source>
        <translation>Die meisten MACs</translation>
    </message>
</context>
<context>
    <name>quantscope::GuideBar</name>
    <message>
        <source>RANDOM data</source>
        <translation>ZUFALLSDATEN</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Zielplattform</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Activations</source>
        <translation>Aktivierungen</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Gewichte</translation>
    </message>
    <message>
        <source>Effort</source>
        <translation>Aufwand</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Rezept</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>More settings: ranges, methods and the file&apos;s form</source>
        <translation>Weitere Einstellungen: Bereiche, Methoden und Form der Datei</translation>
    </message>
    <message>
        <source>Analyze</source>
        <translation>Analysieren</translation>
    </message>
    <message>
        <source>Tune…</source>
        <translation>Tuning…</translation>
    </message>
    <message>
        <source>Open a model…</source>
        <translation>Modell öffnen…</translation>
    </message>
    <message>
        <source>No samples yet</source>
        <translation>Noch keine Samples</translation>
    </message>
    <message>
        <source>No goal yet</source>
        <translation>Keine Vorgabe</translation>
    </message>
    <message>
        <source>No result yet</source>
        <translation>Kein Ergebnis</translation>
    </message>
    <message>
        <source>Goal: %1</source>
        <translation>Vorgabe: %1</translation>
    </message>
    <message>
        <source>Pick a format</source>
        <translation>Auswählen</translation>
    </message>
</context>
<context>
    <name>quantscope::HandOverMeasurements</name>
    <message>
        <source>Measuring…</source>
        <translation>Wird gemessen…</translation>
    </message>
    <message>
        <source>Not measured yet</source>
        <translation>Noch nicht gemessen</translation>
    </message>
    <message>
        <source>Cannot be measured</source>
        <translation>Nicht messbar</translation>
    </message>
    <message>
        <source>Adds nothing</source>
        <translation>Bringt nichts</translation>
    </message>
    <message>
        <source>No method has changed the weights, or this file has no ranges to go with them.</source>
        <translation>Keine Methode hat die Gewichte verändert, oder diese Datei enthält keine Wertebereiche dazu.</translation>
    </message>
</context>
<context>
    <name>quantscope::HandOverTable</name>
    <message>
        <source>What each format gives</source>
        <translation>Was jedes Format ergibt</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>The model that the file gives</source>
        <translation>Das Modell, das die Datei ergibt</translation>
    </message>
    <message>
        <source>With a repaired model</source>
        <translation>Mit einem reparierten Modell</translation>
    </message>
    <message>
        <source>%1, precisions only</source>
        <translation>%1, nur Präzisionen</translation>
    </message>
</context>
<context>
    <name>quantscope::HeatMap</name>
    <message>
        <source>The guilty tensor, by channel</source>
        <translation>Der schuldige Tensor, nach Kanal</translation>
    </message>
    <message>
        <source>The wheel zooms, a drag pans, and a double-click shows all channels.</source>
        <translation>Das Mausrad zoomt, Ziehen verschiebt, und ein Doppelklick zeigt alle Kanäle.</translation>
    </message>
    <message>
        <source>Channel %1 at %2
Magnitude %3, off by %4 after rounding</source>
        <translation>Kanal %1 bei %2
Betrag %3, nach dem Runden um %4 daneben</translation>
    </message>
    <message>
        <source>Largest error in each channel</source>
        <translation>Größter Fehler je Kanal</translation>
    </message>
    <message>
        <source>Largest value in each channel</source>
        <translation>Größter Wert je Kanal</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Kanal</translation>
    </message>
    <message>
        <source>Channel. Each column shows the largest of %1; zoom in for single channels.</source>
        <translation>Kanal. Jede Spalte zeigt den größten von %1; zoomen Sie für einzelne Kanäle.</translation>
    </message>
    <message>
        <source>error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Position %1: %2</source>
        <translation>Position %1: %2</translation>
    </message>
</context>
<context>
    <name>quantscope::HelpWindow</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Vorwärts</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Im Handbuch suchen</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Sections that match</source>
        <translation>Passende Abschnitte</translation>
    </message>
    <message>
        <source>Quantscope Manual</source>
        <translation>Quantscope-Handbuch</translation>
    </message>
    <message>
        <source>No section has all of these words. The manual is in English.</source>
        <translation>Kein Abschnitt enthält alle diese Wörter. Das Handbuch ist auf Englisch.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>Muster</translation>
    </message>
</context>
<context>
    <name>quantscope::ImagePage</name>
    <message>
        <source>Preset</source>
        <translation>Voreinstellung</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>Standard deviation</source>
        <translation>Standardabweichung</translation>
    </message>
    <message>
        <source>How the image is fitted into the input</source>
        <translation>Wie das Bild in den Eingang eingepasst wird</translation>
    </message>
    <message>
        <source>Share of the centre to keep</source>
        <translation>Anteil der Bildmitte, der erhalten bleibt</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Interpolation</source>
        <translation>Interpolation</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Layout</translation>
    </message>
    <message>
        <source>Crop the centre</source>
        <translation>Die Mitte ausschneiden</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>Strecken</translation>
    </message>
    <message>
        <source>Letterbox, centred</source>
        <translation>Letterbox, zentriert</translation>
    </message>
    <message>
        <source>Letterbox, at the top left</source>
        <translation>Letterbox, oben links</translation>
    </message>
    <message>
        <source>bilinear</source>
        <translation>bilinear</translation>
    </message>
    <message>
        <source>bicubic</source>
        <translation>bikubisch</translation>
    </message>
    <message>
        <source>One number or three, in 0–255 units and the model&apos;s channel order</source>
        <translation>Eine Zahl oder drei, auf der Skala 0–255 und in der Kanalreihenfolge des Modells</translation>
    </message>
    <message>
        <source>&amp;Preset</source>
        <translation>&amp;Voreinstellung</translation>
    </message>
    <message>
        <source>&amp;Subtract</source>
        <translation>&amp;Subtrahieren</translation>
    </message>
    <message>
        <source>F&amp;it</source>
        <translation>E&amp;inpassen</translation>
    </message>
    <message>
        <source>&amp;Layout</source>
        <translation>&amp;Layout</translation>
    </message>
    <message>
        <source>ImageNet classifier</source>
        <translation>ImageNet-Klassifikator</translation>
    </message>
    <message>
        <source>YOLOv5 and later</source>
        <translation>YOLOv5 und neuer</translation>
    </message>
    <message>
        <source>0 to 255</source>
        <translation>0 bis 255</translation>
    </message>
    <message>
        <source>0 to 1</source>
        <translation>0 bis 1</translation>
    </message>
    <message>
        <source>−1 to 1</source>
        <translation>−1 bis 1</translation>
    </message>
    <message>
        <source>ImageNet&apos;s mean and deviation</source>
        <translation>Mittelwert und Streuung von ImageNet</translation>
    </message>
    <message>
        <source>Values of the pixels</source>
        <translation>Werte der Pixel</translation>
    </message>
    <message>
        <source>Order of the colours</source>
        <translation>Reihenfolge der Farben</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>automatisch</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Eigene</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Raten</translation>
    </message>
    <message>
        <source>Tries the usual preparations on the float model</source>
        <translation>Erprobt die üblichen Vorverarbeitungen am Float-Modell</translation>
    </message>
    <message>
        <source>How the images are prepared</source>
        <translation>Wie die Bilder vorbereitet werden</translation>
    </message>
    <message>
        <source>&amp;Values</source>
        <translation>&amp;Werte</translation>
    </message>
    <message>
        <source>and divide by</source>
        <translation>und teilen durch</translation>
    </message>
    <message>
        <source>Width, hei&amp;ght</source>
        <translation>Breite, &amp;Höhe</translation>
    </message>
</context>
<context>
    <name>quantscope::ImportCommands</name>
    <message>
        <source>Overrides and Q/DQ models (*.json *.encodings *.cache *.txt *.onnx);;All files (*)</source>
        <translation>Overrides und Q/DQ-Modelle (*.json *.encodings *.cache *.txt *.onnx);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Import Overrides</source>
        <translation>Overrides importieren</translation>
    </message>
    <message>
        <source>Import overrides</source>
        <translation>Overrides importieren</translation>
    </message>
    <message>
        <source>Imported %1 (%2). %3</source>
        <translation>%1 importiert (%2). %3</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>Es wurde nichts importiert.</translation>
    </message>
    <message>
        <source>Check Overrides</source>
        <translation>Overrides prüfen</translation>
    </message>
    <message>
        <source>&amp;Save Repaired…</source>
        <translation>Repariert &amp;speichern…</translation>
    </message>
    <message>
        <source>Save Repaired Overrides</source>
        <translation>Reparierte Overrides speichern</translation>
    </message>
    <message>
        <source>The overrides cannot be checked or saved.</source>
        <translation>Die Overrides lassen sich nicht prüfen oder speichern.</translation>
    </message>
    <message>
        <source>Saved the repaired overrides as %1.</source>
        <translation>Die reparierten Overrides wurden als %1 gespeichert.</translation>
    </message>
</context>
<context>
    <name>quantscope::InputView</name>
    <message>
        <source>The sample as the model receives it</source>
        <translation>Das Sample, wie das Modell es erhält</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
</context>
<context>
    <name>quantscope::Inquiry</name>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
</context>
<context>
    <name>quantscope::Inspector</name>
    <message>
        <source>In the compared file it runs as %1. %2</source>
        <translation>In der verglichenen Datei läuft er als %1. %2</translation>
    </message>
    <message>
        <source>The figures are those of the compared file.</source>
        <translation>Die Messwerte sind die der verglichenen Datei.</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>All details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Click a node, an edge or a module&apos;s title to inspect it. Key 1 marks it float32, 2 float16, 3 int16 and 4 int8.</source>
        <translation>Klicken Sie auf einen Knoten, eine Kante oder einen Modultitel, um mehr zu sehen. Taste 1 markiert als float32, 2 als float16, 3 als int16 und 4 als int8.</translation>
    </message>
</context>
<context>
    <name>quantscope::InspectorHeading</name>
    <message>
        <source>No model is open</source>
        <translation>Kein Modell geöffnet</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>in %1</translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation>Tensor</translation>
    </message>
    <message>
        <source>%1 on the first sample</source>
        <translation>%1 beim ersten Sample</translation>
    </message>
    <message>
        <source>%1 parameters</source>
        <translation>%1 Parameter</translation>
    </message>
    <message>
        <source>%1 MACs</source>
        <translation>%1 MACs</translation>
    </message>
</context>
<context>
    <name>quantscope::JobRunner</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>Der Arbeitsspeicher reicht nicht aus.</translation>
    </message>
</context>
<context>
    <name>quantscope::Legend</name>
    <message>
        <source>Legend</source>
        <translation>Legende</translation>
    </message>
    <message>
        <source>No figures yet</source>
        <translation>Noch keine Messwerte</translation>
    </message>
    <message>
        <source>Choose data to see this</source>
        <translation>Wählen Sie Daten, um dies zu sehen</translation>
    </message>
    <message>
        <source>dB at the output with only that node quantized</source>
        <translation>dB am Ausgang, wenn nur dieser Knoten quantisiert ist</translation>
    </message>
    <message>
        <source>dB of each tensor&apos;s own rounding and clipping</source>
        <translation>dB aus Rundung und Clipping des jeweiligen Tensors</translation>
    </message>
    <message>
        <source>dB against the float model at each tensor</source>
        <translation>dB gegenüber dem Float-Modell an jedem Tensor</translation>
    </message>
    <message>
        <source>dB of the task&apos;s loss with only that node quantized</source>
        <translation>dB des Aufgabenverlusts, wenn nur dieser Knoten quantisiert ist</translation>
    </message>
    <message>
        <source>CPU: not on the target</source>
        <translation>CPU: nicht auf der Zielplattform</translation>
    </message>
    <message>
        <source>P1: in partition 1</source>
        <translation>P1: in Partition 1</translation>
    </message>
    <message>
        <source>Kind of operator</source>
        <translation>Art des Operators</translation>
    </message>
    <message>
        <source>Width of the arithmetic</source>
        <translation>Bitbreite der Rechnung</translation>
    </message>
    <message>
        <source>dB gained against the run that you compare with</source>
        <translation>Gewinn in dB gegenüber dem Vergleichslauf</translation>
    </message>
    <message>
        <source>Share of the output error</source>
        <translation>Anteil am Fehler der Ausgabe</translation>
    </message>
    <message>
        <source>Share of the MACs</source>
        <translation>Anteil an den MACs</translation>
    </message>
    <message>
        <source>Share of the parameters</source>
        <translation>Anteil an den Parametern</translation>
    </message>
    <message>
        <source>Share of the weights&apos; bytes</source>
        <translation>Anteil an den Bytes der Gewichte</translation>
    </message>
    <message>
        <source>Share of the measured time</source>
        <translation>Anteil an der gemessenen Zeit</translation>
    </message>
    <message>
        <source>The nodes inside a function have no figures.</source>
        <translation>Die Knoten in einer Funktion haben keine Messwerte.</translation>
    </message>
    <message>
        <source>After an analysis, the colours show which nodes cause the error.</source>
        <translation>Nach einer Analyse zeigen die Farben, welche Knoten den Fehler verursachen.</translation>
    </message>
    <message>
        <source>The shares of the error are not measured yet.</source>
        <translation>Die Fehleranteile sind noch nicht gemessen.</translation>
    </message>
    <message>
        <source>These figures come from random data.</source>
        <translation>Diese Werte stammen von Zufallsdaten.</translation>
    </message>
    <message>
        <source>Choose a run under “Compare with” to see this.</source>
        <translation>Wählen Sie dafür einen Lauf unter „Vergleichen mit“.</translation>
    </message>
    <message>
        <source>Times are measured after an analysis.</source>
        <translation>Die Zeiten werden nach einer Analyse gemessen.</translation>
    </message>
    <message>
        <source>There are no times, because this target does not run on this machine.</source>
        <translation>Es gibt keine Zeiten, weil diese Zielplattform auf diesem Rechner nicht läuft.</translation>
    </message>
    <message>
        <source>MACs cannot be counted without a sample, because the model leaves sizes open.</source>
        <translation>Ohne Sample lassen sich die MACs nicht zählen, weil das Modell Größen offenlässt.</translation>
    </message>
    <message>
        <source>This model has none to count.</source>
        <translation>Dieses Modell hat keine, die sich zählen ließen.</translation>
    </message>
    <message>
        <source>dB is the SNR after each block</source>
        <translation>dB ist das SNR nach jedem Block</translation>
    </message>
    <message>
        <source>dB is the SNR after each node</source>
        <translation>dB ist das SNR nach jedem Knoten</translation>
    </message>
    <message>
        <source>Click to see the whole legend</source>
        <translation>Klicken, um die ganze Legende zu sehen</translation>
    </message>
    <message>
        <source>Click to fold the legend</source>
        <translation>Klicken, um die Legende einzuklappen</translation>
    </message>
    <message>
        <source>* set by a rule</source>
        <translation>* durch eine Regel</translation>
    </message>
    <message>
        <source>The shares of the error could not be measured: %1</source>
        <translation>Die Fehleranteile ließen sich nicht messen: %1</translation>
    </message>
    <message>
        <source>The SNR may fall only after the cause</source>
        <translation>Das SNR sinkt oft erst hinter der Ursache</translation>
    </message>
    <message>
        <source>This run has no shares of the error. You can measure them on the Explain page.</source>
        <translation>Dieser Lauf hat keine Fehleranteile. Sie können sie auf der Seite „Ursachen“ messen.</translation>
    </message>
    <message>
        <source>%1: only the weights are integers</source>
        <translation>%1: nur die Gewichte sind ganzzahlig</translation>
    </message>
    <message>
        <source>The shapes are those of one sample</source>
        <translation>Die Formen stammen von einem Sample</translation>
    </message>
    <message>
        <source>O: outliers apart, S: smoothing</source>
        <translation>O: Ausreißer getrennt, S: Glättung</translation>
    </message>
    <message>
        <source>H: Hadamard blocks, T: scales per token</source>
        <translation>H: Hadamard-Blöcke, T: Skalen pro Token</translation>
    </message>
</context>
<context>
    <name>quantscope::MainWindow</name>
    <message>
        <source>Nothing was tuned.</source>
        <translation>Das Tuning wurde nicht durchgeführt.</translation>
    </message>
    <message>
        <source>%1[*] – Quantscope</source>
        <translation>%1[*] – Quantscope</translation>
    </message>
    <message>
        <source>Import overrides</source>
        <translation>Overrides importieren</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>Es wurde nichts importiert.</translation>
    </message>
    <message>
        <source>%1 has changed on the disk, so what you see is out of date. Reloading keeps your marks.</source>
        <translation>%1 hat sich auf der Festplatte geändert, daher ist die Anzeige veraltet. Beim Neuladen bleiben Ihre Markierungen erhalten.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>The recipe was not saved.</source>
        <translation>Das Rezept wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>Now open the model that the samples in %1 are for.</source>
        <translation>Öffnen Sie nun das Modell, zu dem die Samples in %1 gehören.</translation>
    </message>
    <message>
        <source>Open a model…</source>
        <translation>Modell öffnen…</translation>
    </message>
</context>
<context>
    <name>quantscope::ManualView</name>
    <message>
        <source>Page of the manual</source>
        <translation>Seite des Handbuchs</translation>
    </message>
</context>
<context>
    <name>quantscope::MarkBar</name>
    <message>
        <source>Copy the names</source>
        <translation>Namen kopieren</translation>
    </message>
    <message>
        <source>Show in graph</source>
        <translation>Im Graphen zeigen</translation>
    </message>
    <message>
        <source>matches %1 %2</source>
        <translation>trifft %1 %2</translation>
    </message>
    <message>
        <source>matches %1</source>
        <translation>trifft %1</translation>
    </message>
    <message>
        <source>Mark in every layer</source>
        <translation>In jeder Schicht markieren</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Markieren</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>quantscope::MeasuringPage</name>
    <message>
        <source>Number of calibration samples</source>
        <translation>Anzahl der Kalibriersamples</translation>
    </message>
    <message>
        <source>all samples</source>
        <translation>allen Samples</translation>
    </message>
    <message>
        <source>Evaluation samples</source>
        <translation>Evaluierungssamples</translation>
    </message>
    <message>
        <source>Number of evaluation samples</source>
        <translation>Anzahl der Evaluierungssamples</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>automatisch</translation>
    </message>
    <message>
        <source>Labels of the evaluation samples</source>
        <translation>Labels der Evaluierungssamples</translation>
    </message>
    <message>
        <source>Read the model&apos;s preprocessor_config.&amp;json</source>
        <translation>Die preprocessor_config.&amp;json des Modells lesen</translation>
    </message>
    <message>
        <source>Read the model&apos;s preprocessor configuration</source>
        <translation>Die Vorverarbeitungskonfiguration des Modells lesen</translation>
    </message>
    <message>
        <source>Use &amp;random numbers, only to try things out</source>
        <translation>&amp;Zufallszahlen, nur zum Ausprobieren</translation>
    </message>
    <message>
        <source>Random data</source>
        <translation>Zufallsdaten</translation>
    </message>
    <message>
        <source> samples</source>
        <translation> Samples</translation>
    </message>
    <message>
        <source>Held-out samples</source>
        <translation>Holdout-Samples</translation>
    </message>
    <message>
        <source>Without these, some of the samples above are held out of calibration</source>
        <translation>Ohne diese werden einige der obigen Samples von der Kalibrierung zurückgehalten</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Optional</translation>
    </message>
    <message>
        <source>Classes, COCO&apos;s JSON or a folder of YOLO labels. Without it, a labels.txt or class folders serve, if there are any</source>
        <translation>Klassen, das JSON von COCO oder ein Ordner mit YOLO-Labels. Sonst dienen eine labels.txt oder Klassenordner, falls vorhanden</translation>
    </message>
    <message>
        <source>It fills in the options that you leave as they are</source>
        <translation>Sie bestimmt die Optionen, die Sie unverändert lassen</translation>
    </message>
    <message>
        <source>&amp;Calibrate on</source>
        <translation>&amp;Kalibrieren auf</translation>
    </message>
    <message>
        <source>and measure on</source>
        <translation>und messen auf</translation>
    </message>
    <message>
        <source>&amp;Evaluation set</source>
        <translation>&amp;Eigene Messdaten</translation>
    </message>
    <message>
        <source>La&amp;bels</source>
        <translation>La&amp;bels</translation>
    </message>
    <message>
        <source>Labels (*.txt *.csv *.json);;All files (*)</source>
        <translation>Labels (*.txt *.csv *.json);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Samples (%1);;All files (*)</source>
        <translation>Samples (%1);;Alle Dateien (*)</translation>
    </message>
</context>
<context>
    <name>quantscope::MessagesPanel</name>
    <message>
        <source>Messages</source>
        <translation>Meldungen</translation>
    </message>
    <message>
        <source>Tried, and not kept: %1</source>
        <translation>Erprobt und verworfen: %1</translation>
    </message>
    <message>
        <source>Override of %1: %2</source>
        <translation>Override von %1: %2</translation>
    </message>
    <message>
        <source>Show the methods that were tried and not kept (%1)</source>
        <translation>Die Methoden zeigen, die probiert und verworfen wurden (%1)</translation>
    </message>
    <message>
        <source>There is no warning and no note.</source>
        <translation>Es gibt keine Warnung und keinen Hinweis.</translation>
    </message>
    <message>
        <source>The model breaks the rules of %1 in %2. The Execution tab lists them.</source>
        <translation>Das Modell verletzt die Regeln von %1 (%2). Der Reiter „Ausführung“ listet die Stellen auf.</translation>
    </message>
    <message>
        <source>The node %1 stays in float. %2</source>
        <translation>Der Knoten %1 bleibt in Float. %2</translation>
    </message>
    <message>
        <source>The nodes %1 stay in float. For each of them: %2</source>
        <translation>Die Knoten %1 bleiben in Float. Für jeden davon gilt: %2</translation>
    </message>
    <message>
        <source>The recipe has %1 more overrides.</source>
        <translation>Das Rezept hat %1 weitere Overrides.</translation>
    </message>
</context>
<context>
    <name>quantscope::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation>Übersichtskarte</translation>
    </message>
</context>
<context>
    <name>quantscope::ModuleModel</name>
    <message>
        <source>Modules</source>
        <translation>Module</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
</context>
<context>
    <name>quantscope::ModulePanel</name>
    <message>
        <source>Modules</source>
        <translation>Module</translation>
    </message>
</context>
<context>
    <name>quantscope::Navigator</name>
    <message>
        <source>Laying out…</source>
        <translation>Layout wird berechnet…</translation>
    </message>
</context>
<context>
    <name>quantscope::NoticeBar</name>
    <message>
        <source>Notice</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>quantscope::OutlineView</name>
    <message>
        <source>Structure of the model</source>
        <translation>Aufbau des Modells</translation>
    </message>
    <message>
        <source>to the next layer</source>
        <translation>zur nächsten Schicht</translation>
    </message>
    <message>
        <source>channel %1</source>
        <translation>Kanal %1</translation>
    </message>
</context>
<context>
    <name>quantscope::OutputsPanel</name>
    <message>
        <source>%1 (chosen)</source>
        <translation>%1 (gewählt)</translation>
    </message>
    <message>
        <source>%1 (guessed)</source>
        <translation>%1 (geraten)</translation>
    </message>
    <message>
        <source>Its role is not known yet</source>
        <translation>Seine Rolle ist noch nicht bekannt</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Not judged</source>
        <translation>Unbewertet</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Outputs and their figures</source>
        <translation>Ausgänge und ihre Kennzahlen</translation>
    </message>
    <message>
        <source>Output and figure</source>
        <translation>Ausgang und Kennzahl</translation>
    </message>
    <message>
        <source>Role and value</source>
        <translation>Rolle und Wert</translation>
    </message>
    <message>
        <source>Float model</source>
        <translation>Float-Modell</translation>
    </message>
    <message>
        <source>Likely range</source>
        <translation>Wahrscheinlicher Bereich</translation>
    </message>
    <message>
        <source>An output&apos;s role decides which figures judge it, and what Quantscope protects.</source>
        <translation>Die Rolle eines Ausgangs bestimmt, nach welchen Kennzahlen er beurteilt wird und was Quantscope schützt.</translation>
    </message>
    <message>
        <source>The figures appear here after an analysis.</source>
        <translation>Die Kennzahlen erscheinen hier nach einer Analyse.</translation>
    </message>
    <message>
        <source>The figures are measured on %1. On other such samples, each would lie in its likely range 19 times out of 20.</source>
        <translation>Grundlage der Kennzahlen: %1. Auf anderen solchen Samples läge jede in 19 von 20 Fällen in ihrem wahrscheinlichen Bereich.</translation>
    </message>
</context>
<context>
    <name>quantscope::OverrideDialog</name>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>Symmetrie</translation>
    </message>
    <message>
        <source>Scales</source>
        <translation>Skalierungen</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>Achse</translation>
    </message>
    <message>
        <source>Block size</source>
        <translation>Blockgröße</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Skalierung</translation>
    </message>
    <message>
        <source>Zero point</source>
        <translation>Nullpunkt</translation>
    </message>
    <message>
        <source>Override</source>
        <translation>Override</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>automatisch</translation>
    </message>
    <message>
        <source>symmetric</source>
        <translation>symmetrisch</translation>
    </message>
    <message>
        <source>asymmetric</source>
        <translation>asymmetrisch</translation>
    </message>
    <message>
        <source>one for the tensor</source>
        <translation>eine für den Tensor</translation>
    </message>
    <message>
        <source>one for each channel</source>
        <translation>eine pro Kanal</translation>
    </message>
    <message>
        <source>one for each block</source>
        <translation>eine pro Block</translation>
    </message>
    <message>
        <source>automatic; one number, or one for each scale</source>
        <translation>automatisch; eine Zahl oder eine pro Skalierung</translation>
    </message>
    <message>
        <source>These numbers are for the weight with its BatchNorm folded in</source>
        <translation>Diese Zahlen gelten für das Gewicht mit eingefalteter BatchNorm</translation>
    </message>
    <message>
        <source>Folded</source>
        <translation>Eingefaltet</translation>
    </message>
    <message>
        <source>Integer range</source>
        <translation>Integer-Bereich</translation>
    </message>
    <message>
        <source>half of the type&apos;s, so that no CPU overflows</source>
        <translation>die Hälfte des Typs, damit keine CPU überläuft</translation>
    </message>
    <message>
        <source>all of the type&apos;s</source>
        <translation>der ganze Typ</translation>
    </message>
    <message>
        <source>Choose how this tensor is rounded</source>
        <translation>Wählen Sie, wie dieser Tensor gerundet wird</translation>
    </message>
    <message>
        <source>What you set here replaces Quantscope&apos;s own choice for the tensor %1. All else stays automatic.</source>
        <translation>Was Sie hier festlegen, ersetzt die Wahl von Quantscope für den Tensor %1. Alles andere bleibt automatisch.</translation>
    </message>
    <message>
        <source>Set the Override</source>
        <translation>Override festlegen</translation>
    </message>
</context>
<context>
    <name>quantscope::Pager</name>
    <message>
        <source>Previous samples</source>
        <translation>Vorherige Samples</translation>
    </message>
    <message>
        <source>Next samples</source>
        <translation>Nächste Samples</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1–%2 of %3</source>
        <translation>%1–%2 von %3</translation>
    </message>
</context>
<context>
    <name>quantscope::Plot</name>
    <message>
        <source>Logarithmic Scale</source>
        <translation>Logarithmische Skala</translation>
    </message>
    <message>
        <source>Save as PNG…</source>
        <translation>Als PNG speichern…</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>Als CSV speichern…</translation>
    </message>
    <message>
        <source>Save Plot</source>
        <translation>Diagramm speichern</translation>
    </message>
    <message>
        <source>The plot was not saved.</source>
        <translation>Das Diagramm wurde nicht gespeichert.</translation>
    </message>
</context>
<context>
    <name>quantscope::PrecisionChooser</name>
    <message>
        <source>Precision of the selection</source>
        <translation>Präzision der Auswahl</translation>
    </message>
    <message>
        <source>Clear the mark, so that the recipe&apos;s defaults decide (0)</source>
        <translation>Markierung entfernen, damit die Standardwerte des Rezepts entscheiden (0)</translation>
    </message>
    <message>
        <source>Mark %1 (%2)</source>
        <translation>Als %1 markieren (%2)</translation>
    </message>
    <message>
        <source>Other marks</source>
        <translation>Weitere Markierungen</translation>
    </message>
    <message>
        <source>Default (%1)</source>
        <translation>Standard (%1)</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Standard</translation>
    </message>
</context>
<context>
    <name>quantscope::RecipeMenus</name>
    <message>
        <source>Target</source>
        <translation>Zielplattform</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Activations</source>
        <translation>Aktivierungen</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Gewichte</translation>
    </message>
    <message>
        <source>Effort</source>
        <translation>Aufwand</translation>
    </message>
    <message>
        <source>More Settings</source>
        <translation>Weitere Einstellungen</translation>
    </message>
    <message>
        <source>Change settings</source>
        <translation>Einstellungen ändern</translation>
    </message>
    <message>
        <source>Target file…</source>
        <translation>Aus Datei…</translation>
    </message>
    <message>
        <source>Open Target</source>
        <translation>Zielplattform öffnen</translation>
    </message>
    <message>
        <source>Target files (*.json)</source>
        <translation>Zielplattform-Dateien (*.json)</translation>
    </message>
    <message>
        <source>Chip: %1</source>
        <translation>Chip: %1</translation>
    </message>
    <message>
        <source>Change chip</source>
        <translation>Chip ändern</translation>
    </message>
    <message>
        <source>Change target</source>
        <translation>Zielplattform ändern</translation>
    </message>
    <message>
        <source>Your runtime is no longer used.</source>
        <translation>Ihre Runtime wird nicht mehr verwendet.</translation>
    </message>
    <message>
        <source>No provider of ONNX Runtime runs the files of this target. Undo brings back the earlier target and the runtime.</source>
        <translation>Kein Provider von ONNX Runtime führt die Dateien dieser Zielplattform aus. Rückgängig stellt die frühere Zielplattform und die Runtime wieder her.</translation>
    </message>
    <message>
        <source>Static</source>
        <translation>Statisch</translation>
    </message>
    <message>
        <source>Dynamic</source>
        <translation>Dynamisch</translation>
    </message>
    <message>
        <source>Weights only</source>
        <translation>Nur Gewichte</translation>
    </message>
    <message>
        <source>the samples set the ranges</source>
        <translation>die Samples bestimmen die Bereiche</translation>
    </message>
    <message>
        <source>layers measure their ranges as they run</source>
        <translation>die Schichten messen ihre Bereiche zur Laufzeit</translation>
    </message>
    <message>
        <source>activations stay in float</source>
        <translation>die Aktivierungen bleiben in Float</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Change mode</source>
        <translation>Modus ändern</translation>
    </message>
    <message>
        <source>%1: the target&apos;s default</source>
        <translation>%1: Standard der Zielplattform</translation>
    </message>
    <message>
        <source>Change activations</source>
        <translation>Aktivierungen ändern</translation>
    </message>
    <message>
        <source>Change weights</source>
        <translation>Gewichte ändern</translation>
    </message>
    <message>
        <source>per run</source>
        <translation>zur Laufzeit</translation>
    </message>
    <message>
        <source>float</source>
        <translation>Float</translation>
    </message>
    <message>
        <source>%1 per channel</source>
        <translation>%1 pro Kanal</translation>
    </message>
    <message>
        <source>One scale for each channel of a weight</source>
        <translation>Eine Skalierung für jeden Kanal eines Gewichts</translation>
    </message>
    <message>
        <source>Full-range weights (can saturate without VNNI)</source>
        <translation>Gewichte mit vollem Wertebereich (können ohne VNNI sättigen)</translation>
    </message>
    <message>
        <source>Blocks of weights</source>
        <translation>Gewichtsblöcke</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Maximal</translation>
    </message>
    <message>
        <source>only rounds</source>
        <translation>rundet nur</translation>
    </message>
    <message>
        <source>also tries repairs, and keeps those that help</source>
        <translation>probiert auch Reparaturen und behält die, die helfen</translation>
    </message>
    <message>
        <source>also fits the weights, which takes longest</source>
        <translation>passt auch die Gewichte an, was am längsten dauert</translation>
    </message>
    <message>
        <source>Change effort</source>
        <translation>Aufwand ändern</translation>
    </message>
    <message>
        <source>Min-max: clips nothing</source>
        <translation>Min-Max: schneidet nichts ab</translation>
    </message>
    <message>
        <source>Percentile: clips the rarest values</source>
        <translation>Perzentil: schneidet die seltensten Werte ab</translation>
    </message>
    <message>
        <source>Entropy: keeps the shape of the histogram</source>
        <translation>Entropie: erhält die Form des Histogramms</translation>
    </message>
    <message>
        <source>MSE: has the least squared error</source>
        <translation>MSE: hat den kleinsten quadratischen Fehler</translation>
    </message>
    <message>
        <source>Ranges of activations</source>
        <translation>Bereiche der Aktivierungen</translation>
    </message>
    <message>
        <source>Change calibration</source>
        <translation>Kalibrierung ändern</translation>
    </message>
    <message>
        <source>Percentile %1…</source>
        <translation>Perzentil %1…</translation>
    </message>
    <message>
        <source>Percentile</source>
        <translation>Perzentil</translation>
    </message>
    <message>
        <source>The share of values to keep, in percent:</source>
        <translation>Der Anteil der Werte, der erhalten bleibt, in Prozent:</translation>
    </message>
    <message>
        <source>Change percentile</source>
        <translation>Perzentil ändern</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>Methoden</translation>
    </message>
    <message>
        <source>%1 (always)</source>
        <translation>%1 (immer)</translation>
    </message>
    <message>
        <source>%1 (never)</source>
        <translation>%1 (nie)</translation>
    </message>
    <message>
        <source>Change methods</source>
        <translation>Methoden ändern</translation>
    </message>
    <message>
        <source>As the effort has it: apply where it helps</source>
        <translation>Wie der Aufwand vorgibt: anwenden, wo es hilft</translation>
    </message>
    <message>
        <source>As the effort has it: do not apply</source>
        <translation>Wie der Aufwand vorgibt: nicht anwenden</translation>
    </message>
    <message>
        <source>Always apply</source>
        <translation>Immer anwenden</translation>
    </message>
    <message>
        <source>Never apply</source>
        <translation>Nie anwenden</translation>
    </message>
    <message>
        <source>Apply automatic rules</source>
        <translation>Automatische Regeln anwenden</translation>
    </message>
    <message>
        <source>Float16 remainder</source>
        <translation>Rest in Float16</translation>
    </message>
    <message>
        <source>Write integer operators, not Q/DQ</source>
        <translation>Integer-Operatoren statt Q/DQ schreiben</translation>
    </message>
    <message>
        <source>Write the weights to a second file</source>
        <translation>Gewichte in eine zweite Datei schreiben</translation>
    </message>
    <message>
        <source>Highest opset</source>
        <translation>Höchstes Opset</translation>
    </message>
    <message>
        <source>Automatic: static, with a scale per token where a layer needs one</source>
        <translation>Automatisch: statisch, mit einer Skala pro Token, wo eine Schicht sie braucht</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
</context>
<context>
    <name>quantscope::RemedyCard</name>
    <message>
        <source>about %1</source>
        <translation>etwa %1</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Wirkung</translation>
    </message>
    <message>
        <source>Estimating…</source>
        <translation>Wird geschätzt…</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>SNR</source>
        <translation>SNR</translation>
    </message>
    <message>
        <source>16-bit MACs</source>
        <translation>16-Bit-MACs</translation>
    </message>
    <message>
        <source>Float MACs</source>
        <translation>Float-MACs</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
</context>
<context>
    <name>quantscope::RemedyPanel</name>
    <message>
        <source>Fixes</source>
        <translation>Abhilfen</translation>
    </message>
    <message>
        <source>Apply this fix</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Try as a run</source>
        <translation>Als Lauf erproben</translation>
    </message>
    <message>
        <source>The run has failed: %1</source>
        <translation>Der Lauf ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>Analyzes this fix in the background, and leaves your recipe as it is.</source>
        <translation>Analysiert diese Abhilfe im Hintergrund und lässt Ihr Rezept, wie es ist.</translation>
    </message>
    <message>
        <source>Another tool has made this file, so no rule can change it. Copy the names of these nodes, and give them more bits there.</source>
        <translation>Diese Datei stammt von einem anderen Werkzeug, daher kann keine Regel sie ändern. Kopieren Sie die Namen dieser Knoten und geben Sie ihnen dort mehr Bits.</translation>
    </message>
    <message>
        <source>Fixes are offered once the shares are up to date again.</source>
        <translation>Abhilfen gibt es, sobald die Anteile wieder aktuell sind.</translation>
    </message>
    <message>
        <source>Looking for fixes…</source>
        <translation>Abhilfen werden gesucht…</translation>
    </message>
    <message>
        <source>The target has no more exact way to run these nodes.</source>
        <translation>Die Zielplattform kann diese Knoten nicht genauer ausführen.</translation>
    </message>
    <message>
        <source>A fix could not be estimated: %1</source>
        <translation>Eine Abhilfe ließ sich nicht schätzen: %1</translation>
    </message>
    <message>
        <source>The run is being analyzed in the background.</source>
        <translation>Der Lauf wird im Hintergrund analysiert.</translation>
    </message>
    <message>
        <source>%1 %2 takes it back.</source>
        <translation>%1 %2 nimmt es zurück.</translation>
    </message>
    <message>
        <source>Run %1 is %2.</source>
        <translation>Lauf %1 ist %2.</translation>
    </message>
    <message>
        <source>See the runs</source>
        <translation>Zu den Läufen</translation>
    </message>
</context>
<context>
    <name>quantscope::ResultCard</name>
    <message>
        <source>Apply the fix</source>
        <translation>Beheben</translation>
    </message>
    <message>
        <source>Tune…</source>
        <translation>Tuning…</translation>
    </message>
    <message>
        <source>Choose samples…</source>
        <translation>Samples wählen…</translation>
    </message>
    <message>
        <source>Set a goal…</source>
        <translation>Vorgabe setzen…</translation>
    </message>
    <message>
        <source>Choose roles</source>
        <translation>Rollen wählen</translation>
    </message>
    <message>
        <source>Fix the shapes…</source>
        <translation>Formen festlegen…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>These are the figures of %1</source>
        <translation>Dies sind die Zahlen von %1</translation>
    </message>
    <message>
        <source>Back to the recipe</source>
        <translation>Zurück zum Rezept</translation>
    </message>
    <message>
        <source>This model is quantized already</source>
        <translation>Dieses Modell ist schon quantisiert</translation>
    </message>
    <message>
        <source>To measure it, open its float model and compare with this file.</source>
        <translation>Öffnen Sie zum Messen sein Float-Modell und vergleichen Sie mit dieser Datei.</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>unlike run %1</source>
        <translation>anders als Lauf %1</translation>
    </message>
    <message>
        <source>run %1: %2</source>
        <translation>Lauf %1: %2</translation>
    </message>
    <message>
        <source>Run on the backend…</source>
        <translation>Im Backend ausführen…</translation>
    </message>
    <message>
        <source>Planned: %1 of %2 layers in integers</source>
        <translation>Geplant: %1 von %2 Schichten in Integer</translation>
    </message>
    <message>
        <source>Analyze</source>
        <translation>Analysieren</translation>
    </message>
    <message>
        <source>Not measured</source>
        <translation>Nicht gemessen</translation>
    </message>
    <message>
        <source>Measuring</source>
        <translation>Messung läuft</translation>
    </message>
    <message>
        <source>A plain result comes first, and improves as the methods finish.</source>
        <translation>Zuerst kommt ein einfaches Ergebnis, das die Methoden dann verbessern.</translation>
    </message>
    <message>
        <source>No result yet</source>
        <translation>Kein Ergebnis</translation>
    </message>
    <message>
        <source>Nothing has been measured yet.</source>
        <translation>Es wurde noch nichts gemessen.</translation>
    </message>
    <message>
        <source>Measure this recipe</source>
        <translation>Dieses Rezept messen</translation>
    </message>
    <message>
        <source>Add samples to measure this model.</source>
        <translation>Wählen Sie Samples, um dieses Modell zu messen.</translation>
    </message>
    <message>
        <source>Show the model some real inputs</source>
        <translation>Geben Sie dem Modell echte Eingaben</translation>
    </message>
    <message>
        <source>A few dozen are enough.</source>
        <translation>Ein paar Dutzend genügen.</translation>
    </message>
    <message>
        <source>was %1</source>
        <translation>vorher %1</translation>
    </message>
    <message>
        <source>The output SNR is now about %1.</source>
        <translation>Das Ausgabe-SNR liegt nun bei etwa %1.</translation>
    </message>
    <message>
        <source>Estimated</source>
        <translation>Geschätzt</translation>
    </message>
    <message>
        <source>Exact figures follow</source>
        <translation>Genaue Zahlen folgen</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>Veraltet</translation>
    </message>
    <message>
        <source>The recipe or the samples have changed.</source>
        <translation>Das Rezept oder die Samples haben sich geändert.</translation>
    </message>
    <message>
        <source>%1 since run %2.</source>
        <translation>%1 seit Lauf %2.</translation>
    </message>
    <message>
        <source>Measure the changed recipe</source>
        <translation>Das geänderte Rezept messen</translation>
    </message>
    <message>
        <source>First result</source>
        <translation>Erstes Ergebnis</translation>
    </message>
    <message>
        <source>This is plain rounding. The repairs may improve it.</source>
        <translation>Dies ist einfaches Runden. Die Reparaturen können es verbessern.</translation>
    </message>
    <message>
        <source>Try the repairs</source>
        <translation>Die Reparaturen probieren</translation>
    </message>
    <message>
        <source>Read the changed file</source>
        <translation>Die geänderte Datei lesen</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Leave the compared file</source>
        <translation>Die verglichene Datei verlassen</translation>
    </message>
    <message>
        <source>Take back the last change</source>
        <translation>Die letzte Änderung zurücknehmen</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Correct the recipe</source>
        <translation>Das Rezept korrigieren</translation>
    </message>
    <message>
        <source>Show messages</source>
        <translation>Meldungen zeigen</translation>
    </message>
    <message>
        <source>Check the samples</source>
        <translation>Die Samples prüfen</translation>
    </message>
    <message>
        <source>Opening the model</source>
        <translation>Modell wird geöffnet</translation>
    </message>
    <message>
        <source>The recipe cannot be used</source>
        <translation>Das Rezept ist nicht anwendbar</translation>
    </message>
    <message>
        <source>Analysis failed</source>
        <translation>Analyse fehlgeschlagen</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Output SNR</source>
        <translation>Ausgangs-SNR</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Size and share of MACs</source>
        <translation>Größe und Anteil der MACs</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Exported</source>
        <translation>Exportiert</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>In Arbeit</translation>
    </message>
    <message>
        <source>Ready to export</source>
        <translation>Bereit zum Export</translation>
    </message>
    <message>
        <source>Export JSON…</source>
        <translation>JSON exportieren…</translation>
    </message>
    <message>
        <source>No samples are chosen any more.</source>
        <translation>Es sind keine Samples mehr gewählt.</translation>
    </message>
    <message>
        <source>After an Undo, Redo brings them back.</source>
        <translation>Nach „Rückgängig“ holt „Wiederholen“ sie zurück.</translation>
    </message>
    <message>
        <source>%1 Also measured: %2.</source>
        <translation>%1 Außerdem gemessen: %2.</translation>
    </message>
    <message>
        <source>This is plain rounding. With the repairs it is about %1.</source>
        <translation>Dies ist einfaches Runden. Mit den Reparaturen sind es etwa %1.</translation>
    </message>
    <message>
        <source>This is plain rounding. On the calibration samples, repairs gain %1 so far.</source>
        <translation>Dies ist einfaches Runden. Auf den Kalibriersamples gewinnen die Reparaturen bisher %1.</translation>
    </message>
</context>
<context>
    <name>quantscope::ResultTabs</name>
    <message>
        <source>Open or close the panel</source>
        <translation>Den Bereich öffnen oder schließen</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Layer SNR</source>
        <translation>Schicht-SNR</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Samples</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Execution</source>
        <translation>Ausführung</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Meldungen</translation>
    </message>
</context>
<context>
    <name>quantscope::RoleChooser</name>
    <message>
        <source>Output</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>Role of the output</source>
        <translation>Rolle des Ausgangs</translation>
    </message>
    <message>
        <source>Detail of the role</source>
        <translation>Detail der Rolle</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Raten</translation>
    </message>
    <message>
        <source>Role of</source>
        <translation>Rolle von</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>automatisch</translation>
    </message>
    <message>
        <source>Set the role of %1</source>
        <translation>Die Rolle von %1 setzen</translation>
    </message>
    <message>
        <source>Guess the role of %1</source>
        <translation>Die Rolle von %1 raten</translation>
    </message>
</context>
<context>
    <name>quantscope::RulePreview</name>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>There are no rules yet.</source>
        <translation>Es gibt noch keine Regeln.</translation>
    </message>
</context>
<context>
    <name>quantscope::RulesModel</name>
    <message>
        <source>Move rule</source>
        <translation>Regel verschieben</translation>
    </message>
    <message>
        <source>Delete rule</source>
        <translation>Regel löschen</translation>
    </message>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Edit rule</source>
        <translation>Regel bearbeiten</translation>
    </message>
    <message>
        <source>Tuned: %1</source>
        <translation>Tuning: %1</translation>
    </message>
    <message>
        <source>Tune has added these rules, and the next tuning replaces them. Double-click to list them.</source>
        <translation>Das Tuning hat diese Regeln hinzugefügt, und das nächste ersetzt sie. Ein Doppelklick listet sie auf.</translation>
    </message>
    <message>
        <source>Tune has added this rule, and the next tuning replaces it.</source>
        <translation>Das Tuning hat diese Regel hinzugefügt, und das nächste ersetzt sie.</translation>
    </message>
    <message>
        <source>no match</source>
        <translation>kein Treffer</translation>
    </message>
    <message>
        <source>overruled</source>
        <translation>überstimmt</translation>
    </message>
    <message>
        <source>Switch on: %1</source>
        <translation>Einschalten: %1</translation>
    </message>
    <message>
        <source>Switch off: %1</source>
        <translation>Ausschalten: %1</translation>
    </message>
    <message>
        <source>Auto: %1</source>
        <translation>Auto: %1</translation>
    </message>
    <message>
        <source>This rule is automatic. For each of its nodes: %1</source>
        <translation>Diese Regel ist automatisch. Für jeden ihrer Knoten gilt: %1</translation>
    </message>
</context>
<context>
    <name>quantscope::RulesPanel</name>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Pattern of a new rule</source>
        <translation>Muster einer neuen Regel</translation>
    </message>
    <message>
        <source>Precision of a new rule</source>
        <translation>Präzision einer neuen Regel</translation>
    </message>
    <message>
        <source>A glob over node names, re:EXPRESSION, op:TYPE, block:KIND, nodes:NAME,NAME or between:FIRST..LAST</source>
        <translation>Ein Glob über Knotennamen, re:AUSDRUCK, op:TYP, block:ART, nodes:NAME,NAME oder between:ERSTER..LETZTER</translation>
    </message>
    <message>
        <source>Return all tensors to their calibrated ranges</source>
        <translation>Alle Tensoren auf ihre kalibrierten Wertebereiche zurücksetzen</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Range set for %1</source>
        <translation>Wertebereich festgelegt für %1</translation>
    </message>
    <message>
        <source>Reset ranges</source>
        <translation>Wertebereiche zurücksetzen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Move the rule up</source>
        <translation>Regel nach oben verschieben</translation>
    </message>
    <message>
        <source>Delete the rule</source>
        <translation>Regel löschen</translation>
    </message>
    <message>
        <source>Matches %1. Press Enter to add the rule.</source>
        <translation>Trifft auf %1 zu. Die Eingabetaste fügt die Regel hinzu.</translation>
    </message>
    <message>
        <source>Precision of the rule</source>
        <translation>Präzision der Regel</translation>
    </message>
    <message>
        <source>later rules win</source>
        <translation>spätere gewinnen</translation>
    </message>
    <message>
        <source>Move the rule down</source>
        <translation>Regel nach unten schieben</translation>
    </message>
    <message>
        <source>How to write a pattern</source>
        <translation>Wie man ein Muster schreibt</translation>
    </message>
    <message>
        <source>List Each Tuned Rule</source>
        <translation>Jede Regel des Tunings auflisten</translation>
    </message>
    <message>
        <source>Add the rule</source>
        <translation>Regel hinzufügen</translation>
    </message>
    <message>
        <source>Pattern, such as head/*</source>
        <translation>Muster, etwa head/*</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>There is no rule yet. Select nodes and press 1 for float32 or 3 for int16, or type a pattern below.</source>
        <translation>Es gibt noch keine Regel. Wählen Sie Knoten und drücken Sie 1 für float32 oder 3 für int16, oder tippen Sie unten ein Muster.</translation>
    </message>
</context>
<context>
    <name>quantscope::RunChooser</name>
    <message>
        <source>Run %1: %2</source>
        <translation>Lauf %1: %2</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Lauf %1</translation>
    </message>
</context>
<context>
    <name>quantscope::RunKeeper</name>
    <message>
        <source>The runs were not saved. %1</source>
        <translation>Die Läufe wurden nicht gespeichert. %1</translation>
    </message>
</context>
<context>
    <name>quantscope::RunModel</name>
    <message>
        <source>in use</source>
        <translation>in Verwendung</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>aus %1</translation>
    </message>
    <message>
        <source>Tick runs to compare them in the charts and in the report (Space).</source>
        <translation>Haken Sie Läufe an, um sie in den Diagrammen und im Bericht zu vergleichen (Leertaste).</translation>
    </message>
    <message>
        <source>Analyzed on %1</source>
        <translation>Analysiert am %1</translation>
    </message>
    <message>
        <source>Double-click to restore it.</source>
        <translation>Ein Doppelklick stellt ihn wieder her.</translation>
    </message>
    <message>
        <source>It misses your goal: %1.</source>
        <translation>Er verfehlt Ihre Vorgabe: %1.</translation>
    </message>
    <message>
        <source>It meets your goal.</source>
        <translation>Er erfüllt Ihre Vorgabe.</translation>
    </message>
    <message>
        <source>No goal is set.</source>
        <translation>Es ist keine Vorgabe gesetzt.</translation>
    </message>
    <message>
        <source>The shares of the multiply-accumulates in 8 bits, in 16 bits and in float</source>
        <translation>Die Anteile der Multiplikationen mit Addition in 8 Bit, in 16 Bit und in Float</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>What changed</source>
        <translation>Was sich geändert hat</translation>
    </message>
    <message>
        <source>SNR</source>
        <translation>SNR</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>MACs</source>
        <translation>MACs</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Nachweis</translation>
    </message>
    <message>
        <source>Bit operations, where a model that is all 8-bit has 1× and one in float32 has 16×. This is no time.</source>
        <translation>Bitoperationen: Ein reines 8-Bit-Modell hat 1×, eines in float32 16×. Das ist keine Zeit.</translation>
    </message>
    <message>
        <source>Cost vs 8-bit</source>
        <translation>Kosten zu 8 Bit</translation>
    </message>
</context>
<context>
    <name>quantscope::RunTable</name>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
</context>
<context>
    <name>quantscope::Runs</name>
    <message>
        <source>Restore run %1</source>
        <translation>Lauf %1 wiederherstellen</translation>
    </message>
</context>
<context>
    <name>quantscope::RunsPage</name>
    <message>
        <source>Layer SNR</source>
        <translation>Schicht-SNR</translation>
    </message>
    <message>
        <source>Views of the runs</source>
        <translation>Ansichten der Läufe</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Quality against cost</source>
        <translation>Qualität gegen Kosten</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Unterschied</translation>
    </message>
    <message>
        <source>Worst samples</source>
        <translation>Schlechteste Samples</translation>
    </message>
    <message>
        <source>The %1 ticked runs</source>
        <translation>Die %1 angehakten Läufe</translation>
    </message>
    <message>
        <source>Run %1. Tick several runs to lay them over each other.</source>
        <translation>Lauf %1. Haken Sie mehrere Läufe an, um sie übereinanderzulegen.</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Lauf %1</translation>
    </message>
    <message>
        <source>The pictures of this run were dropped to save room.</source>
        <translation>Die Bilder dieses Laufs wurden verworfen, um Platz zu sparen.</translation>
    </message>
    <message>
        <source>Every analysis is kept here, to compare and to go back to. Add samples to make the first.</source>
        <translation>Jede Analyse bleibt hier erhalten, zum Vergleichen und Zurückkehren. Fügen Sie für die erste Samples hinzu.</translation>
    </message>
    <message>
        <source>Choose samples…</source>
        <translation>Samples wählen…</translation>
    </message>
    <message>
        <source>The first run appears here when its analysis is done.</source>
        <translation>Der erste Lauf erscheint hier, sobald seine Analyse fertig ist.</translation>
    </message>
    <message>
        <source>Every analysis is kept here, to compare and to go back to.</source>
        <translation>Jede Analyse bleibt hier erhalten, zum Vergleichen und Zurückkehren.</translation>
    </message>
    <message>
        <source>Analyze</source>
        <translation>Analysieren</translation>
    </message>
    <message>
        <source>The selected run and the ticked one</source>
        <translation>Der ausgewählte und der angehakte Lauf</translation>
    </message>
</context>
<context>
    <name>quantscope::RunsPanel</name>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Delete the run</source>
        <translation>Lauf löschen</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Quantized Model…</source>
        <translation>Quantisiertes Modell…</translation>
    </message>
    <message>
        <source>Report as HTML…</source>
        <translation>Bericht als HTML…</translation>
    </message>
    <message>
        <source>Restore run %1</source>
        <translation>Lauf %1 wiederherstellen</translation>
    </message>
    <message>
        <source>This run is in use already.</source>
        <translation>Dieser Lauf ist bereits in Gebrauch.</translation>
    </message>
    <message>
        <source>Go back to this run&apos;s recipe and figures (Enter). Undo takes that back.</source>
        <translation>Kehrt zum Rezept und zu den Werten dieses Laufs zurück (Eingabetaste). Das lässt sich rückgängig machen.</translation>
    </message>
    <message>
        <source>Export run %1…</source>
        <translation>Lauf %1 exportieren…</translation>
    </message>
    <message>
        <source>Another tool has made this model, so there is no recipe to export.</source>
        <translation>Dieses Modell stammt von einem anderen Werkzeug, daher gibt es kein Rezept zum Exportieren.</translation>
    </message>
    <message>
        <source>Write this run&apos;s model or overrides. The recipe in use stays as it is.</source>
        <translation>Schreibt das Modell oder die Overrides dieses Laufs. Das jetzige Rezept bleibt, wie es ist.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Rename the run (F2)</source>
        <translation>Lauf umbenennen (F2)</translation>
    </message>
    <message>
        <source>Report of run %1…</source>
        <translation>Bericht zu Lauf %1…</translation>
    </message>
    <message>
        <source>Report of %1 ticked…</source>
        <translation>Bericht zu %1 angehakten…</translation>
    </message>
    <message>
        <source>Write one web page that you can send. Tick several runs to compare them in it.</source>
        <translation>Schreibt eine Webseite zum Versenden. Haken Sie mehrere Läufe an, um sie darin zu vergleichen.</translation>
    </message>
    <message>
        <source>Delete the run (Del)</source>
        <translation>Lauf löschen (Entf)</translation>
    </message>
    <message>
        <source>The run on the screen cannot be deleted.</source>
        <translation>Der angezeigte Lauf lässt sich nicht löschen.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Compare the Result with This Run</source>
        <translation>Ergebnis mit diesem Lauf vergleichen</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen…</translation>
    </message>
    <message>
        <source>Delete run %1, “%2”? Undo does not bring back a deleted run.</source>
        <translation>Lauf %1, „%2“, löschen? Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Tick runs to compare them. %1</source>
        <translation>Zum Vergleichen Läufe anhaken. %1</translation>
    </message>
    <message>
        <source>Report of runs %1 and %2…</source>
        <translation>Bericht zu Lauf %1 und %2…</translation>
    </message>
</context>
<context>
    <name>quantscope::RuntimeCommands</name>
    <message>
        <source>Change runtime</source>
        <translation>Runtime ändern</translation>
    </message>
    <message>
        <source>The recipe names a runtime. It is not loaded until you have confirmed it.</source>
        <translation>Das Rezept nennt eine Runtime. Sie wird erst geladen, wenn Sie sie bestätigt haben.</translation>
    </message>
    <message>
        <source>Review…</source>
        <translation>Prüfen…</translation>
    </message>
</context>
<context>
    <name>quantscope::RuntimeDialog</name>
    <message>
        <source>Python environment or library</source>
        <translation>Python-Umgebung oder Bibliothek</translation>
    </message>
    <message>
        <source>Runtime</source>
        <translation>Runtime</translation>
    </message>
    <message>
        <source>Environment…</source>
        <translation>Umgebung…</translation>
    </message>
    <message>
        <source>Library…</source>
        <translation>Bibliothek…</translation>
    </message>
    <message>
        <source>Found %1.</source>
        <translation>Gefunden: %1.</translation>
    </message>
    <message>
        <source>Measure on your own ONNX Runtime</source>
        <translation>Auf Ihrer eigenen ONNX Runtime messen</translation>
    </message>
    <message>
        <source>It may bring a provider such as Qualcomm&apos;s backend, which then runs the model. Its libraries run on this machine, so choose only one that you trust. Leave the field empty for Quantscope&apos;s own runtime.</source>
        <translation>Sie kann einen Provider wie das Backend von Qualcomm mitbringen, der dann das Modell ausführt. Ihre Bibliotheken laufen auf diesem Rechner; wählen Sie also nur eine, der Sie vertrauen. Lassen Sie das Feld leer, um die Runtime von Quantscope zu verwenden.</translation>
    </message>
    <message>
        <source>Use This Runtime</source>
        <translation>Diese Runtime verwenden</translation>
    </message>
    <message>
        <source>How to Install One</source>
        <translation>Anleitung zur Installation</translation>
    </message>
    <message>
        <source>For %1, make a Python environment with the packages onnxruntime and onnxruntime-qnn, and choose its folder here.</source>
        <translation>Legen Sie für %1 eine Python-Umgebung mit den Paketen onnxruntime und onnxruntime-qnn an, und wählen Sie hier ihren Ordner.</translation>
    </message>
</context>
<context>
    <name>quantscope::SampleBrowser</name>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>%1: %2 %3, from %4 to %5</source>
        <translation>%1: %2 %3, von %4 bis %5</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
</context>
<context>
    <name>quantscope::SampleCard</name>
    <message>
        <source>Quantized</source>
        <translation>Quantisiert</translation>
    </message>
</context>
<context>
    <name>quantscope::SampleGallery</name>
    <message>
        <source>lost</source>
        <translation>verloren</translation>
    </message>
    <message>
        <source>new</source>
        <translation>neu</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>now %1</source>
        <translation>jetzt %1</translation>
    </message>
    <message>
        <source>%1, with the float boxes thin</source>
        <translation>%1, Float-Boxen dünn</translation>
    </message>
    <message>
        <source>Float</source>
        <translation>Float</translation>
    </message>
    <message>
        <source>kept</source>
        <translation>behalten</translation>
    </message>
    <message>
        <source>The true class is %1</source>
        <translation>Die wahre Klasse ist %1</translation>
    </message>
    <message>
        <source>Probability of the likeliest classes</source>
        <translation>Die wahrscheinlichsten Klassen</translation>
    </message>
    <message>
        <source>All values of the output</source>
        <translation>Alle Werte des Ausgangs</translation>
    </message>
    <message>
        <source>Values %1–%2 of %3, around the largest error</source>
        <translation>Werte %1–%2 von %3, um den größten Fehler</translation>
    </message>
    <message>
        <source>Value %1</source>
        <translation>Wert %1</translation>
    </message>
    <message>
        <source>float</source>
        <translation>Float</translation>
    </message>
    <message>
        <source>quantized</source>
        <translation>quantisiert</translation>
    </message>
    <message>
        <source>Worst photos</source>
        <translation>Schlechteste Fotos</translation>
    </message>
    <message>
        <source>Worst texts</source>
        <translation>Schlechteste Texte</translation>
    </message>
    <message>
        <source>Worst images</source>
        <translation>Schlechteste Bilder</translation>
    </message>
    <message>
        <source>Worst samples</source>
        <translation>Schlechteste Samples</translation>
    </message>
    <message>
        <source>The worst samples appear here after an analysis.</source>
        <translation>Die schlechtesten Samples erscheinen hier nach einer Analyse.</translation>
    </message>
    <message>
        <source>Output whose samples are shown</source>
        <translation>Ausgang, dessen Samples gezeigt werden</translation>
    </message>
    <message>
        <source>How the two models&apos; results are arranged</source>
        <translation>Wie die Ergebnisse beider Modelle angeordnet werden</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Nebeneinander</translation>
    </message>
    <message>
        <source>Overlaid</source>
        <translation>Überlagert</translation>
    </message>
    <message>
        <source>The classes are named as in COCO.</source>
        <translation>Die Klassen sind wie in COCO benannt.</translation>
    </message>
    <message>
        <source>Quantized</source>
        <translation>Quantisiert</translation>
    </message>
    <message>
        <source>Quantized, %1</source>
        <translation>Quantisiert, %1</translation>
    </message>
    <message>
        <source>One sample, enlarged</source>
        <translation>Ein Sample, vergrößert</translation>
    </message>
    <message>
        <source>class changes</source>
        <translation>Klasse geändert</translation>
    </message>
    <message>
        <source>above the usual error</source>
        <translation>über dem üblichen Fehler</translation>
    </message>
    <message>
        <source>more</source>
        <translation>mehr</translation>
    </message>
    <message>
        <source>most</source>
        <translation>am meisten</translation>
    </message>
    <message>
        <source>Difference ≤ %1</source>
        <translation>Differenz ≤ %1</translation>
    </message>
</context>
<context>
    <name>quantscope::SamplesPanel</name>
    <message>
        <source>Roles and Figures</source>
        <translation>Rollen und Kennzahlen</translation>
    </message>
    <message>
        <source>Roles and figures…</source>
        <translation>Rollen und Kennzahlen…</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Lauf %1</translation>
    </message>
    <message>
        <source>These are from before your last change.</source>
        <translation>Sie stammen von vor Ihrer letzten Änderung.</translation>
    </message>
    <message>
        <source>This model is quantized already, so there is no float model to compare its results with.</source>
        <translation>Dieses Modell ist schon quantisiert, daher gibt es kein Float-Modell, mit dem sich seine Ergebnisse vergleichen ließen.</translation>
    </message>
    <message>
        <source>Add samples to see those on which the quantized model does worst.</source>
        <translation>Fügen Sie Samples hinzu, um zu sehen, bei welchen das quantisierte Modell am schlechtesten abschneidet.</translation>
    </message>
    <message>
        <source>Choose samples…</source>
        <translation>Samples wählen…</translation>
    </message>
    <message>
        <source>The worst samples appear here when the analysis is done.</source>
        <translation>Die schlechtesten Samples erscheinen hier, sobald die Analyse fertig ist.</translation>
    </message>
    <message>
        <source>The worst samples appear here after an analysis.</source>
        <translation>Die schlechtesten Samples erscheinen hier nach einer Analyse.</translation>
    </message>
    <message>
        <source>Analyze</source>
        <translation>Analysieren</translation>
    </message>
</context>
<context>
    <name>quantscope::ShapesDialog</name>
    <message>
        <source>Input Shapes</source>
        <translation>Eingangsformen</translation>
    </message>
    <message>
        <source>All inputs of this model have fixed shapes.</source>
        <translation>Alle Eingänge dieses Modells haben feste Formen.</translation>
    </message>
    <message>
        <source>Type a shape such as 1x3x224x224. If all fields are empty, a target that needs fixed shapes takes them from the samples.</source>
        <translation>Geben Sie eine Form wie 1x3x224x224 ein. Sind alle Felder leer, übernimmt eine Zielplattform, die feste Formen braucht, diese aus den Samples.</translation>
    </message>
    <message>
        <source>From the &amp;Samples</source>
        <translation>Aus den &amp;Samples</translation>
    </message>
    <message>
        <source>Reading the samples…</source>
        <translation>Samples werden gelesen…</translation>
    </message>
    <message>
        <source>The samples have several lengths. These are the longest, and the others will be padded.</source>
        <translation>Die Samples haben mehrere Längen. Dies sind die längsten, und die anderen werden aufgefüllt.</translation>
    </message>
    <message>
        <source>The samples have several shapes, and these are the largest. A sample of another shape will be refused, so choose data that has only the shape you will deploy.</source>
        <translation>Die Samples haben mehrere Formen, und dies sind die größten. Ein Sample mit anderer Form wird abgelehnt. Wählen Sie daher Daten, die nur die Form haben, die Sie einsetzen werden.</translation>
    </message>
    <message>
        <source>Fix the shapes of the inputs</source>
        <translation>Formen der Eingänge festlegen</translation>
    </message>
    <message>
        <source>Fix the Shapes</source>
        <translation>Formen festlegen</translation>
    </message>
</context>
<context>
    <name>quantscope::ShareLegend</name>
    <message>
        <source>activations</source>
        <translation>Aktivierungen</translation>
    </message>
    <message>
        <source>weights</source>
        <translation>Gewichte</translation>
    </message>
</context>
<context>
    <name>quantscope::ShareModel</name>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>%1
%2 of the error comes from its activations, and %3 from its weights.</source>
        <translation>%1
%2 des Fehlers kommen von den Aktivierungen und %3 von den Gewichten.</translation>
    </message>
    <message>
        <source>Share of the output error</source>
        <translation>Anteil am Fehler der Ausgabe</translation>
    </message>
    <message>
        <source>Module</source>
        <translation>Modul</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Schicht</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>layer %1</source>
        <translation>Schicht %1</translation>
    </message>
</context>
<context>
    <name>quantscope::ShareView</name>
    <message>
        <source>Shares of the error</source>
        <translation>Fehleranteile</translation>
    </message>
</context>
<context>
    <name>quantscope::SnrChart</name>
    <message>
        <source>SNR along the graph</source>
        <translation>SNR entlang des Graphen</translation>
    </message>
    <message>
        <source>tensor</source>
        <translation>Tensor</translation>
    </message>
    <message>
        <source>type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>Veraltet</translation>
    </message>
    <message>
        <source>From RANDOM data</source>
        <translation>Aus ZUFALLSDATEN</translation>
    </message>
    <message>
        <source>Where is the signal lost?</source>
        <translation>Wo geht das Signal verloren?</translation>
    </message>
    <message>
        <source>Out of date: this is run %1</source>
        <translation>Veraltet: Dies ist Lauf %1</translation>
    </message>
    <message>
        <source>Compare with care</source>
        <translation>Mit Vorsicht vergleichen</translation>
    </message>
    <message>
        <source>No tensor inside this model could be compared with the float model&apos;s.</source>
        <translation>Kein Tensor in diesem Modell ließ sich mit dem des Float-Modells vergleichen.</translation>
    </message>
    <message>
        <source>Add samples to see where this model loses its signal.</source>
        <translation>Fügen Sie Samples hinzu, um zu sehen, wo dieses Modell sein Signal verliert.</translation>
    </message>
    <message>
        <source>Choose samples…</source>
        <translation>Samples wählen…</translation>
    </message>
    <message>
        <source>Each layer&apos;s SNR appears here as soon as it is measured.</source>
        <translation>Das SNR jeder Schicht erscheint hier, sobald es gemessen ist.</translation>
    </message>
    <message>
        <source>Analyze the model to see where it loses its signal.</source>
        <translation>Analysieren Sie das Modell, um zu sehen, wo es sein Signal verliert.</translation>
    </message>
    <message>
        <source>Analyze</source>
        <translation>Analysieren</translation>
    </message>
    <message>
        <source>cumulative dB</source>
        <translation>kumuliert, dB</translation>
    </message>
    <message>
        <source>local dB</source>
        <translation>lokal, dB</translation>
    </message>
    <message>
        <source>run %1 dB</source>
        <translation>Lauf %1, dB</translation>
    </message>
    <message>
        <source>%1 causes %2 of the error. Click to select it.</source>
        <translation>%1 verursacht %2 des Fehlers. Ein Klick wählt es aus.</translation>
    </message>
    <message>
        <source>Click to select %1.</source>
        <translation>Ein Klick wählt %1 aus.</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Lauf %1</translation>
    </message>
    <message>
        <source>other tensors</source>
        <translation>andere Tensoren</translation>
    </message>
</context>
<context>
    <name>quantscope::StartPage</name>
    <message>
        <source>You are here</source>
        <translation>Sie sind hier</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Quantize an ONNX model, see where it loses accuracy, and fix it.</source>
        <translation>Ein ONNX-Modell quantisieren, sehen, wo es Genauigkeit verliert, und das beheben.</translation>
    </message>
    <message>
        <source>An .onnx file or a project. Drop a folder of samples with it.</source>
        <translation>Eine .onnx-Datei oder ein Projekt, gern zusammen mit einem Ordner voller Samples.</translation>
    </message>
    <message>
        <source>Open a model…</source>
        <translation>Modell öffnen…</translation>
    </message>
    <message>
        <source>Drop a model here</source>
        <translation>Modell hier ablegen</translation>
    </message>
    <message>
        <source>Open the example</source>
        <translation>Beispiel öffnen</translation>
    </message>
    <message>
        <source>Try the example</source>
        <translation>Das Beispiel probieren</translation>
    </message>
    <message>
        <source>A small model with samples. It starts broken, and one mark repairs it.</source>
        <translation>Ein kleines Modell mit Samples. Es ist zuerst unbrauchbar, und eine Markierung repariert es.</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>Letzte Projekte</translation>
    </message>
    <message>
        <source>Open a project…</source>
        <translation>Projekt öffnen…</translation>
    </message>
    <message>
        <source>The next one is highlighted. Go back to any of them at any time.</source>
        <translation>Der nächste ist hervorgehoben. Sie können jederzeit zu jedem zurück.</translation>
    </message>
    <message>
        <source>Five steps, always in the bar above</source>
        <translation>Fünf Schritte, immer in der Leiste oben</translation>
    </message>
    <message>
        <source>Walk-through</source>
        <translation>Rundgang</translation>
    </message>
    <message>
        <source>Keys and patterns</source>
        <translation>Tasten und Muster</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>The graph opens at once. Click a node or a module to keep it in float or 16 bits.</source>
        <translation>Der Graph öffnet sich sofort. Klicken Sie auf einen Knoten oder ein Modul, um es in Float oder 16 Bit zu halten.</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>Text or arrays</source>
        <translation>Text oder Arrays</translation>
    </message>
    <message>
        <source>A few dozen samples set the ranges and show what is lost. The analysis then starts.</source>
        <translation>Ein paar Dutzend Samples bestimmen die Bereiche und zeigen, was verloren geht. Dann startet die Analyse.</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Zielplattform</translation>
    </message>
    <message>
        <source>Say where the model will run. The target sets the types and what is fused.</source>
        <translation>Sagen Sie, wo das Modell laufen soll. Die Zielplattform bestimmt die Typen und was fusioniert wird.</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Meets your goal</source>
        <translation>Vorgabe erfüllt</translation>
    </message>
    <message>
        <source>Boxes kept</source>
        <translation>Boxen erhalten</translation>
    </message>
    <message>
        <source>A verdict in the terms of your task, the cause, and the best thing to try next.</source>
        <translation>Ein Urteil in den Begriffen Ihrer Aufgabe, die Ursache und der beste nächste Schritt.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Quantized model</source>
        <translation>Quantisiertes Modell</translation>
    </message>
    <message>
        <source>Overrides</source>
        <translation>Overrides</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>Each choice shows the result that the exported file really gives.</source>
        <translation>Jede Wahl zeigt das Ergebnis, das die exportierte Datei wirklich liefert.</translation>
    </message>
</context>
<context>
    <name>quantscope::StreamPage</name>
    <message>
        <source>Inputs with one value</source>
        <translation>Eingänge mit einem einzigen Wert</translation>
    </message>
    <message>
        <source>Outputs that the next sample receives</source>
        <translation>Ausgänge, die das nächste Sample erhält</translation>
    </message>
    <message>
        <source>Length of a frame of audio</source>
        <translation>Länge eines Audio-Frames</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>automatisch</translation>
    </message>
    <message>
        <source>Distance between frames</source>
        <translation>Abstand zwischen Frames</translation>
    </message>
    <message>
        <source>no overlap</source>
        <translation>keine Überlappung</translation>
    </message>
    <message>
        <source>Rate that audio is resampled to</source>
        <translation>Abtastrate, auf die Audio umgerechnet wird</translation>
    </message>
    <message>
        <source>Bands of Whisper&apos;s log-mel spectrogram</source>
        <translation>Bänder des Log-Mel-Spektrogramms von Whisper</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>.raw files are NHWC</source>
        <translation>.raw-Dateien sind NHWC</translation>
    </message>
    <message>
        <source>Raw files hold their channels last</source>
        <translation>In .raw-Dateien stehen die Kanäle zuletzt</translation>
    </message>
    <message>
        <source> Hz</source>
        <translation> Hz</translation>
    </message>
    <message>
        <source> bands</source>
        <translation> Bänder</translation>
    </message>
    <message>
        <source>Whisper takes 80 bands, or 128 in its large-v3 models</source>
        <translation>Whisper nimmt 80 Bänder, in seinen large-v3-Modellen 128</translation>
    </message>
    <message>
        <source>C&amp;onstant</source>
        <translation>K&amp;onstante</translation>
    </message>
    <message>
        <source>C&amp;arry</source>
        <translation>&amp;Rückführung</translation>
    </message>
    <message>
        <source>&amp;Frame, hop</source>
        <translation>&amp;Frame, Hop</translation>
    </message>
    <message>
        <source>Ra&amp;te</source>
        <translation>Ab&amp;tastrate</translation>
    </message>
    <message>
        <source>Lo&amp;g-mel</source>
        <translation>Lo&amp;g-Mel</translation>
    </message>
    <message>
        <source>How the inputs are filled</source>
        <translation>Wie die Eingänge gefüllt werden</translation>
    </message>
    <message>
        <source>such as sr=16000</source>
        <translation>etwa sr=16000</translation>
    </message>
    <message>
        <source>Inputs that hold one value in every sample, each as INPUT=NUMBER</source>
        <translation>Eingänge, die in jedem Sample denselben Wert haben, jeweils als EINGANG=ZAHL</translation>
    </message>
    <message>
        <source>such as stateN=state</source>
        <translation>etwa stateN=state</translation>
    </message>
    <message>
        <source>Outputs that go into the next sample, each as OUTPUT=INPUT</source>
        <translation>Ausgänge, die in das nächste Sample eingehen, jeweils als AUSGANG=EINGANG</translation>
    </message>
</context>
<context>
    <name>quantscope::SuspectSummary</name>
    <message>
        <source>From rounding activations</source>
        <translation>Vom Runden der Aktivierungen</translation>
    </message>
    <message>
        <source>From rounding weights</source>
        <translation>Vom Runden der Gewichte</translation>
    </message>
    <message>
        <source>Layers with an outlier channel</source>
        <translation>Schichten mit Ausreißerkanal</translation>
    </message>
    <message>
        <source>%1 parameters</source>
        <translation>%1 Parameter</translation>
    </message>
    <message>
        <source>%1 of the MACs</source>
        <translation>%1 der MACs</translation>
    </message>
    <message>
        <source>These figures are of %1 together, and the heat map shows one.</source>
        <translation>Diese Zahlen gelten für %1 zusammen; die Heatmap zeigt eines.</translation>
    </message>
</context>
<context>
    <name>quantscope::TensorModel</name>
    <message>
        <source>constant</source>
        <translation>Konstante</translation>
    </message>
    <message>
        <source>input</source>
        <translation>Eingang</translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation>Tensor</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>Operator</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Local</source>
        <translation>Lokal</translation>
    </message>
    <message>
        <source>Cumulative</source>
        <translation>Kumuliert</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>Sensitivität</translation>
    </message>
    <message>
        <source>Clipped</source>
        <translation>Geclippt</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>MACs</source>
        <translation>MACs</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>The SNR that the tensor&apos;s own rounding leaves.</source>
        <translation>Das SNR, das die eigene Rundung des Tensors übrig lässt.</translation>
    </message>
    <message>
        <source>The SNR against the float model, with the errors of all nodes before it.</source>
        <translation>Das SNR gegenüber dem Float-Modell, mit den Fehlern aller Knoten davor.</translation>
    </message>
    <message>
        <source>How much the cumulative SNR has risen against the run that is compared with.</source>
        <translation>Wie stark das kumulierte SNR gegenüber dem Vergleichslauf gestiegen ist.</translation>
    </message>
    <message>
        <source>The share of the output error that the tensor&apos;s node causes.</source>
        <translation>Der Anteil am Ausgangsfehler, den der Knoten des Tensors verursacht.</translation>
    </message>
</context>
<context>
    <name>quantscope::TensorPlot</name>
    <message>
        <source>rounding</source>
        <translation>Rundung</translation>
    </message>
    <message>
        <source>clipping</source>
        <translation>Clipping</translation>
    </message>
    <message>
        <source>cumulative error</source>
        <translation>kumulierter Fehler</translation>
    </message>
    <message>
        <source>float</source>
        <translation>Float</translation>
    </message>
    <message>
        <source>quantized</source>
        <translation>quantisiert</translation>
    </message>
    <message>
        <source>from</source>
        <translation>von</translation>
    </message>
    <message>
        <source>to</source>
        <translation>bis</translation>
    </message>
    <message>
        <source>channel</source>
        <translation>Kanal</translation>
    </message>
    <message>
        <source>lowest</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>highest</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Error, in steps</source>
        <translation>Fehler in Stufen</translation>
    </message>
    <message>
        <source>Local error</source>
        <translation>Lokaler Fehler</translation>
    </message>
    <message>
        <source>Cumulative error</source>
        <translation>Kumulierter Fehler</translation>
    </message>
    <message>
        <source>Range of each channel</source>
        <translation>Wertebereich pro Kanal</translation>
    </message>
    <message>
        <source>range</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>channel %1</source>
        <translation>Kanal %1</translation>
    </message>
</context>
<context>
    <name>quantscope::TensorTable</name>
    <message>
        <source>Tensors</source>
        <translation>Tensoren</translation>
    </message>
    <message>
        <source>Filter the table</source>
        <translation>Tabelle filtern</translation>
    </message>
    <message>
        <source>Filter by name, operator or type; * matches anything</source>
        <translation>Nach Name, Operator oder Typ filtern; * steht für Beliebiges</translation>
    </message>
    <message>
        <source>Choose samples to see the error of every tensor.</source>
        <translation>Wählen Sie Samples, um den Fehler jedes Tensors zu sehen.</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>No tensor was measured. That takes a float model and its samples.</source>
        <translation>Kein Tensor wurde gemessen. Dazu braucht es ein Float-Modell und seine Samples.</translation>
    </message>
</context>
<context>
    <name>quantscope::TensorView</name>
    <message>
        <source>Tensor to plot</source>
        <translation>Darzustellender Tensor</translation>
    </message>
    <message>
        <source>Histogram of values</source>
        <translation>Histogramm der Werte</translation>
    </message>
    <message>
        <source>Histogram of errors</source>
        <translation>Histogramm der Fehler</translation>
    </message>
    <message>
        <source>Second plot</source>
        <translation>Zweites Diagramm</translation>
    </message>
    <message>
        <source>Choose samples to see the values of this tensor.</source>
        <translation>Wählen Sie Samples, um die Werte dieses Tensors zu sehen.</translation>
    </message>
    <message>
        <source>Range…</source>
        <translation>Bereich…</translation>
    </message>
    <message>
        <source>Override…</source>
        <translation>Override…</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingang</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Gewichte</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>The figure is the SNR that the tensor&apos;s own rounding leaves.</source>
        <translation>Die Zahl ist das SNR, das die eigene Rundung des Tensors übrig lässt.</translation>
    </message>
    <message>
        <source>Type this tensor&apos;s range, or drag a dashed line</source>
        <translation>Wertebereich dieses Tensors eingeben oder eine gestrichelte Linie ziehen</translation>
    </message>
    <message>
        <source>Return to the calibrated range</source>
        <translation>Zum kalibrierten Wertebereich zurückkehren</translation>
    </message>
    <message>
        <source>Set this tensor&apos;s type, symmetry, axis, blocks or scale</source>
        <translation>Typ, Symmetrie, Achse, Blöcke oder Skalierung dieses Tensors festlegen</translation>
    </message>
    <message>
        <source>dB</source>
        <translation>dB</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>Veraltet</translation>
    </message>
    <message>
        <source>From RANDOM data</source>
        <translation>Aus ZUFALLSDATEN</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Drag a dashed line to set the range.</source>
        <translation>Ziehen Sie eine gestrichelte Linie, um den Wertebereich festzulegen.</translation>
    </message>
    <message>
        <source>No sample reaches this tensor, so it has no values.</source>
        <translation>Kein Sample erreicht diesen Tensor, daher hat er keine Werte.</translation>
    </message>
    <message>
        <source>This tensor is not measured. It holds no floats, or it is merged away.</source>
        <translation>Dieser Tensor wird nicht gemessen. Er enthält keine Floats oder geht in einem anderen auf.</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Stored as</source>
        <translation>Gespeichert als</translation>
    </message>
    <message>
        <source>Held as</source>
        <translation>Liegt vor als</translation>
    </message>
    <message>
        <source>Clipped</source>
        <translation>Geclippt</translation>
    </message>
    <message>
        <source>%1 of the values</source>
        <translation>%1 der Werte</translation>
    </message>
    <message>
        <source>none of the values</source>
        <translation>keiner der Werte</translation>
    </message>
    <message>
        <source>Cumulative SNR</source>
        <translation>Kumuliertes SNR</translation>
    </message>
    <message>
        <source>Against the float model, with the errors of all nodes before it.</source>
        <translation>Gegenüber dem Float-Modell, mit den Fehlern aller Knoten davor.</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Wertebereich</translation>
    </message>
    <message>
        <source>Lowest and highest value:</source>
        <translation>Kleinster und größter Wert:</translation>
    </message>
    <message>
        <source>The range was not set.</source>
        <translation>Der Wertebereich wurde nicht festgelegt.</translation>
    </message>
    <message>
        <source>Set range</source>
        <translation>Wertebereich festlegen</translation>
    </message>
    <message>
        <source>Reset range</source>
        <translation>Wertebereich zurücksetzen</translation>
    </message>
    <message>
        <source>Change override</source>
        <translation>Override ändern</translation>
    </message>
    <message>
        <source>Conditioning</source>
        <translation>Konditionierung</translation>
    </message>
    <message>
        <source>%1, once conditioned</source>
        <translation>%1, nach der Konditionierung</translation>
    </message>
</context>
<context>
    <name>quantscope::TextPage</name>
    <message>
        <source>Tokenizer</source>
        <translation>Tokenizer</translation>
    </message>
    <message>
        <source>Column that holds the text</source>
        <translation>Spalte mit dem Text</translation>
    </message>
    <message>
        <source>Second column of a pair</source>
        <translation>Zweite Spalte eines Paars</translation>
    </message>
    <message>
        <source>Most tokens in a sample</source>
        <translation>Höchstzahl der Tokens in einem Sample</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>automatisch</translation>
    </message>
    <message>
        <source>To&amp;kenizer</source>
        <translation>To&amp;kenizer</translation>
    </message>
    <message>
        <source>Tokenizers (*.json);;All files (*)</source>
        <translation>Tokenizer (*.json);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Col&amp;umn</source>
        <translation>S&amp;palte</translation>
    </message>
    <message>
        <source>&amp;Paired with</source>
        <translation>Gepaart mi&amp;t</translation>
    </message>
    <message>
        <source>Most token&amp;s</source>
        <translation>Höch&amp;stzahl Tokens</translation>
    </message>
    <message>
        <source>How the text becomes tokens</source>
        <translation>Wie aus dem Text Tokens werden</translation>
    </message>
    <message>
        <source>The one beside the model</source>
        <translation>Der neben dem Modell</translation>
    </message>
    <message>
        <source>A tokenizer.json, as Hugging Face publishes it with the model</source>
        <translation>Eine tokenizer.json, wie Hugging Face sie mit dem Modell veröffentlicht</translation>
    </message>
    <message>
        <source>A heading, or a number from 1</source>
        <translation>Eine Überschrift oder eine Nummer ab 1</translation>
    </message>
    <message>
        <source>A second column, for pairs of sentences</source>
        <translation>Eine zweite Spalte, für Satzpaare</translation>
    </message>
</context>
<context>
    <name>quantscope::TopBar</name>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 min %2 s</translation>
    </message>
    <message>
        <source>Plain result, before any repair</source>
        <translation>Einfaches Ergebnis, vor jeder Reparatur</translation>
    </message>
    <message>
        <source>Run %1 · %2 · analyzed in %3</source>
        <translation>Lauf %1 · %2 · analysiert in %3</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Graph</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Ursachen</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>The model, and where its signal is lost (Alt+1)</source>
        <translation>Das Modell, und wo sein Signal verloren geht (Alt+1)</translation>
    </message>
    <message>
        <source>What causes the error, and what helps (Alt+2)</source>
        <translation>Was den Fehler verursacht und was hilft (Alt+2)</translation>
    </message>
    <message>
        <source>Every recipe that you have tried (Alt+3)</source>
        <translation>Jedes Rezept, das Sie probiert haben (Alt+3)</translation>
    </message>
</context>
<context>
    <name>quantscope::TradeOffChart</name>
    <message>
        <source>meets the goal</source>
        <translation>Vorgabe erreicht</translation>
    </message>
    <message>
        <source>Quality against cost</source>
        <translation>Qualität gegen Kosten</translation>
    </message>
    <message>
        <source>It was measured on other samples.</source>
        <translation>Er wurde auf anderen Samples gemessen.</translation>
    </message>
    <message>
        <source>Double-click to restore it.</source>
        <translation>Ein Doppelklick stellt ihn wieder her.</translation>
    </message>
    <message>
        <source>The recipe has changed since. Tune again to use it.</source>
        <translation>Das Rezept hat sich seither geändert. Starten Sie das Tuning erneut, um es zu verwenden.</translation>
    </message>
    <message>
        <source>Click to use it.</source>
        <translation>Ein Klick übernimmt es.</translation>
    </message>
    <message>
        <source>Run %1: %2</source>
        <translation>Lauf %1: %2</translation>
    </message>
    <message>
        <source>Recipe %1 of Tune</source>
        <translation>Rezept %1 des Tunings</translation>
    </message>
    <message>
        <source>Run %1: misses another goal</source>
        <translation>Lauf %1: verfehlt andere Vorgabe</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Lauf %1</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>Each recipe that Tune measures appears here.</source>
        <translation>Jedes Rezept, das das Tuning misst, erscheint hier.</translation>
    </message>
    <message>
        <source>No run has both of these figures. Choose others above.</source>
        <translation>Kein Lauf hat diese beiden Kennzahlen. Wählen Sie oben andere.</translation>
    </message>
    <message>
        <source>recipe</source>
        <translation>Rezept</translation>
    </message>
    <message>
        <source>Goal %1</source>
        <translation>Vorgabe %1</translation>
    </message>
    <message>
        <source>Tune&apos;s recipes</source>
        <translation>Rezepte des Tunings</translation>
    </message>
</context>
<context>
    <name>quantscope::TradeOffs</name>
    <message>
        <source>Tune</source>
        <translation>Tuning</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
</context>
<context>
    <name>quantscope::TuneDialog</name>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>Tuning</translation>
    </message>
    <message>
        <source>Latency on this machine</source>
        <translation>Latenz auf diesem Rechner</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Bit operations</source>
        <translation>Bitoperationen</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Budget</translation>
    </message>
    <message>
        <source>&amp;Spend at most</source>
        <translation>&amp;Höchstens</translation>
    </message>
    <message>
        <source>Each MAC times the widths of its two factors, which stands for the time on an NPU.</source>
        <translation>Jede MAC mal die Breiten ihrer beiden Faktoren; das steht für die Zeit auf einer NPU.</translation>
    </message>
    <message>
        <source>Find the cheapest marks that meet your goal</source>
        <translation>Die günstigsten Markierungen für Ihre Vorgabe finden</translation>
    </message>
    <message>
        <source>Tune measures several recipes that give more bits to the nodes which need them, and applies the best. Your own marks stay, and Undo takes the result back.</source>
        <translation>Das Tuning misst mehrere Rezepte, die den Knoten, die es brauchen, mehr Bits geben, und wendet das beste an. Ihre eigenen Markierungen bleiben, und „Rückgängig“ nimmt das Ergebnis zurück.</translation>
    </message>
    <message>
        <source>&amp;Minimize</source>
        <translation>&amp;Minimieren</translation>
    </message>
    <message>
        <source>of the float model&apos;s latency</source>
        <translation>der Latenz des Float-Modells</translation>
    </message>
    <message>
        <source>of the float model&apos;s size</source>
        <translation>der Größe des Float-Modells</translation>
    </message>
    <message>
        <source>of the float model&apos;s bit operations</source>
        <translation>der Bitoperationen des Float-Modells</translation>
    </message>
</context>
<context>
    <name>quantscope::TypedTextDialog</name>
    <message>
        <source>Your sentences</source>
        <translation>Ihre Sätze</translation>
    </message>
    <message>
        <source>Your Sentences</source>
        <translation>Ihre Sätze</translation>
    </message>
    <message>
        <source>Type or paste one sentence on each line. A few dozen give steady figures.</source>
        <translation>Geben Sie einen Satz pro Zeile ein oder fügen Sie Sätze ein. Ein paar Dutzend ergeben stabile Kennzahlen.</translation>
    </message>
    <message>
        <source>Use these sentences</source>
        <translation>Diese Sätze verwenden</translation>
    </message>
    <message>
        <source>The sentences cannot be kept.</source>
        <translation>Die Sätze können nicht gespeichert werden.</translation>
    </message>
</context>
<context>
    <name>quantscope::Workspace</name>
    <message>
        <source>Mark %1 %2</source>
        <translation>%1 als %2 markieren</translation>
    </message>
    <message>
        <source>Clear marks</source>
        <translation>Markierungen entfernen</translation>
    </message>
    <message>
        <source>Rule %1, %2, still applies here, because it covers other nodes too. Edit it, or give these nodes a precision of their own.</source>
        <translation>Regel %1, %2, gilt hier weiterhin, weil sie auch andere Knoten umfasst. Bearbeiten Sie sie oder geben Sie diesen Knoten eine eigene Präzision.</translation>
    </message>
    <message>
        <source>No larger pattern, such as a LayerNorm or an attention, holds the selection.</source>
        <translation>Kein größeres Muster, etwa eine LayerNorm oder Attention, enthält die Auswahl.</translation>
    </message>
</context>
</TS>
