#lang htdp/bsl
;; A playlist has the titles of any number of songs, perhaps none,
;; in the order that they are played. A title is text, such as
;; "Blue".
;;
;; Below, in a comment, write a data definition named Playlist.
;; Give it an option for '() and an option for cons, in the form
;; of this one:
;;   A Size is one of:
;;   - 'small
;;   - 'large
