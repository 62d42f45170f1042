;;; Uses GUSUM through eglot, and prints the hints and the edited text.  -*- lexical-binding: t -*-

(defun await (condition)
  (with-timeout (90 (error "Never true: %S" condition))
    (while (not (funcall condition)) (accept-process-output nil 0.05))))

(defun hints ()
  (mapconcat (lambda (overlay)
               (or (overlay-get overlay 'before-string) (overlay-get overlay 'after-string)))
             (overlays-in (point-min) (point-max)) "\n"))

(find-file (getenv "DOCUMENT"))
(text-mode)
(let ((eglot-sync-connect t)) (call-interactively #'eglot))
(eglot--update-hints-1 (point-min) (point-max)) ; batch mode has no redisplay to ask for them
(await (lambda () (string-search "★" (hints))))
(princ (hints))
(gusum-next-key-sentence)
(await (lambda () (> (point) 1)))
(princ (format "\npoint %d\n" (point)))
(let ((eglot-confirm-server-edits nil)) (gusum-insert-tldr))
(await (lambda () (string-search "TL;DR" (buffer-string))))
(princ (buffer-string))
