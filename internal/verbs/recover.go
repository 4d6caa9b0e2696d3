package verbs

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"troupe/internal/console"
	"troupe/projects/store"
	"troupe/runtime/diag"
)

func recoverCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "recover DAMAGED.troupe OUT",
		Short: "Make a project of what is sound in a damaged file",
		Long: `Makes a project of the files that pass their checksums, and takes the others from the newest sound backup.
It lists those, and any that are lost. It leaves the damaged file as it is, and never overwrites.`,
		Example: "  studio recover yard.troupe mended.troupe",
		Args:    operands("DAMAGED.troupe", "OUT"),
		RunE: console.Do(func(cmd *cobra.Command, args []string) error {
			_, err := store.Read(args[0])
			damage, damaged := errors.AsType[*store.Damage](err)
			if err == nil {
				return diag.Errorf(diag.Place{File: args[0]}, "the project is not damaged").Suggest("open it as it is")
			} else if !damaged || damage.Rescued == nil {
				return err
			}
			write := store.Unpack
			if store.HasEnding(args[1]) {
				write = store.Pack
			}
			if err := write(damage.Rescued, args[1]); err != nil {
				return err
			}
			fmt.Fprintln(cmd.OutOrStdout(), damage.Tally())
			for _, file := range damage.Restored {
				fmt.Fprintf(cmd.OutOrStdout(), "took %s from the backup of %s\n", file, damage.Backup.When())
			}
			for _, file := range damage.Lost {
				console.Report(cmd.ErrOrStderr(), diag.List{diag.Warningf(diag.Place{File: args[0]}, "%s is lost", file)})
			}
			return nil
		}),
	}
}
